<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>squash</groupId>
    <artifactId>lan-squash</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>squash-sniffer</artifactId>
  <description>Captures, decoders, streams, probe and doctor, with no user interface</description>

  <dependencies>
    <dependency>
      <groupId>squash</groupId>
      <artifactId>squash-lan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dnsjava</groupId>
      <artifactId>dnsjava</artifactId>
      <version>3.7.1</version>
    </dependency>
  </dependencies>
</project>
