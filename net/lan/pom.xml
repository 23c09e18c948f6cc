<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>squash</groupId>
    <artifactId>lan-squash</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>squash-lan</artifactId>
  <description>Sockets, and the thread that drives a node</description>

  <dependencies>
    <dependency>
      <groupId>squash</groupId>
      <artifactId>squash-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
