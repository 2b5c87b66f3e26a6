<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jglide</groupId>
    <artifactId>tools</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>debugger</artifactId>
  <description>The frame debugger and its page</description>

  <dependencies>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>traces</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>voodoo1-sw</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>images</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
