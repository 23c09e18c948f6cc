<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>squash</groupId>
    <artifactId>lan-squash</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>squash-phone</artifactId>
  <description>The page that makes a phone a racket, and its web server</description>

  <dependencies>
    <dependency>
      <groupId>squash</groupId>
      <artifactId>squash-view</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>squash</groupId>
      <artifactId>squash-lan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.websocket</groupId>
      <artifactId>jetty-websocket-jetty-server</artifactId>
      <version>12.1.15</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.4</version>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
      <version>3.5.4</version>
    </dependency>
  </dependencies>
</project>
