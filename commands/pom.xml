<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ctldsim</groupId>
    <artifactId>ctldsim-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>ctldsim-commands</artifactId>
  <description>Slurm's commands: they parse, send a request and format a view</description>

  <dependencies>
    <dependency>
      <groupId>ctldsim</groupId>
      <artifactId>ctldsim-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
