<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>squash</groupId>
    <artifactId>lan-squash</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>squash-protocol</artifactId>
  <description>Roles, clock, election and tournaments, with no I/O</description>

  <dependencies>
    <dependency>
      <groupId>squash</groupId>
      <artifactId>squash-wire</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
