<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jglide</groupId>
    <artifactId>jglide</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>traces</artifactId>
  <description>Glide calls as data: formats, player, validator and sample traces</description>

  <properties>
    <generator.classes>${project.build.directory}/generator-classes</generator.classes>
    <generator.output>${project.build.directory}/generated-sources/calls</generator.output>
  </properties>

  <dependencies>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>glide-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>jglide</groupId>
      <artifactId>voodoo1-sw</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- src/generator reads the Glide interface and writes the code that needs a line for every call. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-generator</id>
            <phase>generate-sources</phase>
            <goals>
              <!-- Not "compile", which would make the generator the module's product. -->
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <useModulePath>false</useModulePath>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <compileSourceRoots>
                <compileSourceRoot>${project.basedir}/src/generator/java</compileSourceRoot>
              </compileSourceRoots>
              <outputDirectory>${generator.classes}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>generate-calls</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>jglide.generator.Generator</mainClass>
              <classpathScope>compile</classpathScope>
              <additionalClasspathElements>
                <additionalClasspathElement>${generator.classes}</additionalClasspathElement>
              </additionalClasspathElements>
              <arguments>
                <argument>${generator.output}</argument>
              </arguments>
              <sourceRoot>${generator.output}</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
