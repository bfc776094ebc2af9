<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>sudoku-examples</artifactId>
  <packaging>pom</packaging>
  <description>Plugins as a stranger would write them, one jar each.</description>

  <modules>
    <module>diagonal</module>
    <module>windoku</module>
    <module>anti-knight</module>
    <module>jigsaw-x</module>
    <module>xv</module>
    <module>whispers</module>
    <module>fives</module>
    <module>products</module>
    <module>twins</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>sudoku</groupId>
      <artifactId>sudoku-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
  </build>
</project>
