<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jglide</groupId>
    <artifactId>jglide</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>voodoo1-sw</artifactId>
  <description>A software Voodoo 1 and its Glide driver</description>

  <dependencies>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>glide-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
