<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>sudoku-nonomino</artifactId>
  <description>Jigsaw Sudoku on a fresh layout each game, as a plugin.</description>

  <dependencies>
    <dependency>
      <groupId>sudoku</groupId>
      <artifactId>sudoku-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
