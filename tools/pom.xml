<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jglide</groupId>
    <artifactId>jglide</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tools</artifactId>
  <packaging>pom</packaging>
  <description>The jglide command and its parts. This folder's src holds the launchers and the archive.</description>

  <modules>
    <module>images</module>
    <module>scenes</module>
    <module>debugger</module>
    <module>cli</module>
  </modules>

  <properties>
    <archunit.version>1.5.1</archunit.version>
    <!-- The tools are not published as libraries. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>
</project>
