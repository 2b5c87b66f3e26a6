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

  <properties>
    <jmh.version>1.37</jmh.version>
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
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>${javapoet.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- src/generator writes the class that sends each Glide call to its part of the driver. -->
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
                <compileSourceRoot>${project.basedir}/../glide-api/src/model/java</compileSourceRoot>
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
            <id>generate-router</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>jglide.drivergenerator.RouterGenerator</mainClass>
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

  <profiles>
    <!-- Runs the JMH benchmarks in place of the tests: ./verify jmh -->
    <profile>
      <id>jmh</id>
      <build>
        <directory>${project.basedir}/target/jmh</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>
                    @../tools/src/main/sh/jvm.options --add-modules jdk.incubator.vector
                    --sun-misc-unsafe-memory-access=allow -cp %classpath
                    org.openjdk.jmh.Main -bm avgt -f 1 -wi 3 -w 1 -i 3 -r 500ms -foe true ${jmh}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
