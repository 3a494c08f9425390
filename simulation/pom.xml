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
  <artifactId>ctldsim-simulation</artifactId>
  <description>The controller, the machines and the commands on one loop</description>

  <properties>
    <joins.modules>true</joins.modules>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ctldsim</groupId>
      <artifactId>ctldsim-commands</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ctldsim</groupId>
      <artifactId>ctldsim-controller</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ctldsim</groupId>
      <artifactId>ctldsim-node-sim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
