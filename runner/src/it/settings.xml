<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets the separate project take what it needs from the main build's repository first. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <mirrors>
    <!-- Keeps a user's mirror of all repositories from standing in for this folder. -->
    <mirror>
      <id>main-build</id>
      <mirrorOf>main-build</mirrorOf>
      <url>@localRepositoryUrl@</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <id>main-build</id>
      <repositories>
        <repository>
          <id>main-build</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>main-build</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>main-build</activeProfile>
  </activeProfiles>
</settings>
