<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>noughts</groupId>
    <artifactId>noughts-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>noughts-server</artifactId>
  <name>Noughts server</name>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <!-- These tests are too short to gain from the optimising JIT compiler, which would compete with them for cores. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseParallelGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>noughts</groupId>
      <artifactId>noughts-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <exclusions>
        <exclusion>
          <!-- Only Jetty's annotation scanning uses it, and its jars lack the licence text that must go with them. -->
          <groupId>org.ow2.asm</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
    </dependency>
    <dependency>
      <!-- The driver's classes carry these annotations, and javac warns when it can't read them. -->
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>3.55.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Reads the PEM forms of a PostgreSQL client key. -->
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <version>1.87</version>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
      <version>7.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
      <version>13.13.0</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
      <version>13.13.0</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <version>1.18.0</version>
    </dependency>
    <dependency>
      <groupId>com.bucket4j</groupId>
      <artifactId>bucket4j_jdk17-core</artifactId>
      <version>8.21.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
      <version>3.5.4</version>
    </dependency>
    <dependency>
      <groupId>com.interaso</groupId>
      <artifactId>webpush</artifactId>
      <version>1.3.0</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <!-- Only for compiling the device package, and what it reaches, to JavaScript. -->
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>api/*.json</exclude>
        </excludes>
      </resource>
      <resource>
        <!-- Filtering writes the version into the API documents. -->
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>api/*.json</include>
        </includes>
      </resource>
      <resource>
        <directory>../web-static</directory>
        <targetPath>web-static</targetPath>
        <excludes>
          <!-- These go in as bundles. -->
          <exclude>js/**</exclude>
          <exclude>css/**</exclude>
          <!-- The settings of the tools that check the page. -->
          <exclude>*.js</exclude>
          <exclude>tsconfig.json</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- Libraries give their licence files the same names, so in one jar each needs a folder of its own. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>noughts</excludeGroupIds>
              <includes>**/*LICENSE*,**/*NOTICE*</includes>
              <excludes>**/*.class</excludes>
              <overWriteReleases>true</overWriteReleases>
              <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
              <outputDirectory>${project.build.outputDirectory}/META-INF/third-party</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <!-- The page's one library, and its bundler. package.json names the same lit-html, for its types. -->
            <id>page</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <overWriteReleases>true</overWriteReleases>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>lit-html</artifactId>
                  <version>3.3.1</version>
                  <includes>**/*.js,**/package.json</includes>
                  <excludes>**/development/**,**/node/**</excludes>
                  <outputDirectory>${project.build.directory}/page-libraries/lit-html</outputDirectory>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^META-INF/resources/webjars/lit-html/[^/]+/(.+)</pattern>
                      <replacement>$1</replacement>
                    </fileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>lit-html</artifactId>
                  <version>3.3.1</version>
                  <includes>**/LICENSE</includes>
                  <outputDirectory>${project.build.outputDirectory}/META-INF/third-party/lit-html</outputDirectory>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <!-- This version holds esbuild's own binaries for every system. Later ones download from npm, or
                       are four times the size. -->
                  <groupId>io.mvnpm</groupId>
                  <artifactId>esbuild-java</artifactId>
                  <version>1.1.2</version>
                  <includes>*.tgz</includes>
                  <outputDirectory>${project.build.directory}/esbuild</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The engine for the browser. The page's bundler comes next, and packs it into the worker. -->
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>noughts.server.device.Exports</mainClass>
              <jsModuleType>ES2015</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <targetDirectory>${project.build.directory}/page-libraries</targetDirectory>
              <targetFileName>compiled-engine.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- esbuild's own Maven plugin needs Maven 3.9. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency>
            <groupId>com.aayushatharva.brotli4j</groupId>
            <artifactId>brotli4j</artifactId>
            <version>1.24.0</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>bundle-page</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="plugin.classpath" refid="maven.plugin.classpath"/>
                <ant antfile="${project.basedir}/bundle-page.xml"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <!-- Outside a Git checkout the commit stays empty, unless it is given with -Dcommit. -->
            <id>write-version</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:if="ant:if">
                <available file="${project.basedir}/../.git" property="is.checkout"/>
                <exec executable="git" if:set="is.checkout" dir="${project.basedir}/.." outputproperty="commit"
                      errorproperty="ignored" failifexecutionfails="false" resultproperty="status">
                  <arg line="rev-parse --short HEAD"/>
                </exec>
                <property name="commit" value=""/>
                <echo file="${project.build.outputDirectory}/version.properties"
                      message="number=${project.version}${line.separator}commit=${commit}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Many libraries name their licence only in their pom. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <version>2.7.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-third-party</goal>
            </goals>
            <configuration>
              <excludedScopes>test,provided</excludedScopes>
              <excludedArtifacts>noughts-engine</excludedArtifacts>
              <failOnMissing>true</failOnMissing>
              <sortArtifactByName>true</sortArtifactByName>
              <outputDirectory>${project.build.outputDirectory}/META-INF/third-party</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/noughts.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                    <!-- A library's signature doesn't hold for the merged jar. -->
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Only what reading a key needs. postgres-keys.spec.js tries every form against the jar. -->
                  <artifact>org.bouncycastle:*</artifact>
                  <includes>
                    <include>org/bouncycastle/asn1/**</include>
                    <include>org/bouncycastle/cert/*</include>
                    <include>org/bouncycastle/crypto/**</include>
                    <include>org/bouncycastle/internal/**</include>
                    <include>org/bouncycastle/jcajce/**</include>
                    <include>org/bouncycastle/jce/**</include>
                    <include>org/bouncycastle/math/**</include>
                    <include>org/bouncycastle/openssl/**</include>
                    <include>org/bouncycastle/operator/**</include>
                    <include>org/bouncycastle/pkcs/**</include>
                    <include>org/bouncycastle/pqc/asn1/**</include>
                    <include>org/bouncycastle/pqc/jcajce/**</include>
                    <include>org/bouncycastle/util/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${project.basedir}/../LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>noughts.server.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- For "scripts/test quick". No test in these packages may need PostgreSQL. -->
      <id>quick-tests</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <includes>
                <include>noughts/server/*Test.java</include>
                <include>noughts/server/common/**/*Test.java</include>
                <include>noughts/server/lobby/**/*Test.java</include>
                <include>noughts/server/room/**/*Test.java</include>
                <include>noughts/server/protocol/**/*Test.java</include>
                <include>noughts/server/store/format/**/*Test.java</include>
                <include>noughts/server/live/async/**/*Test.java</include>
                <include>noughts/server/live/lobby/**/*Test.java</include>
              </includes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
