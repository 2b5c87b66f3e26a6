<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jglide</groupId>
    <artifactId>tools</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>scenes</artifactId>
  <description>Scenes that draw through Glide as games of its time did</description>

  <dependencies>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>glide-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>images</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>voodoo1-sw</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
