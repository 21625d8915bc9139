<?xml version="1.0" encoding="UTF-8"?>
<!-- Bundles web-static into scripts, stylesheets and two workers, for the oldest browsers that package.json names. -->
<project name="page" default="bundle">
  <macrodef name="bundle">
    <attribute name="files"/>
    <attribute name="to"/>
    <sequential>
      <local name="status"/>
      <local name="errors"/>
      <exec executable="${esbuild}" dir="${basedir}/../web-static" resultproperty="status" errorproperty="errors">
        <arg line="@{files} --bundle --minify --charset=utf8"/>
        <arg line="--target=safari15,ios15,chrome90,firefox90 --legal-comments=none --log-level=warning"/>
        <!-- Chrome 90 gets these wrong only in a call with a spread argument, which the linter forbids. -->
        <arg value="--supported:optional-chain=true"/>
        <env key="NODE_PATH" value="${project.build.directory}/page-libraries"/>
        <arg value="@{to}"/>
      </exec>
      <fail message="${errors}"><condition><isfailure code="${status}"/></condition></fail>
    </sequential>
  </macrodef>

  <target name="bundle">
    <condition property="esbuild.system" value="win32"><os family="windows"/></condition>
    <condition property="esbuild.system" value="darwin" else="linux"><os family="mac"/></condition>
    <condition property="esbuild.chip" value="arm64" else="x64">
      <and><os arch="aarch64"/><os family="unix"/></and>
    </condition>
    <condition property="esbuild.file" value="esbuild.exe" else="bin/esbuild"><os family="windows"/></condition>
    <property name="esbuild.folder" location="${project.build.directory}/esbuild"/>
    <property name="esbuild" location="${esbuild.folder}/package/${esbuild.file}"/>

    <untar src="${esbuild.folder}/${esbuild.system}-${esbuild.chip}-0.19.2.tgz" dest="${esbuild.folder}"
           compression="gzip"/>
    <chmod file="${esbuild.folder}/package/${esbuild.file}" perm="+x"/>
    <property name="bundles" location="${project.build.outputDirectory}/web-static"/>
    <bundle files="js/main.js js/rooms.js js/games.js js/puzzles.js js/review.js js/extras.js
                   css/main.css css/rooms.css css/games.css css/puzzles.css css/review.css css/extras.css
                   --format=esm --splitting --chunk-names=js/shared --sourcemap"
            to="--outdir=${bundles}"/>
    <!-- Firefox has modules in workers only from 114. -->
    <bundle files="js/workers/engine.js --format=iife" to="--outfile=${bundles}/js/engine.js"/>
    <bundle files="js/workers/service-worker.js --format=iife" to="--outfile=${bundles}/service-worker.js"/>
    <!-- Comments and indentation in the HTML and the catalogues would add about 450 bytes to the first load. -->
    <replaceregexp file="${bundles}/index.html" match="^ *(//|&lt;!--).*\n|^ +" replace="" flags="gm" encoding="UTF-8"/>
    <replaceregexp match="\n *" replace="" flags="g" encoding="UTF-8">
      <fileset dir="${bundles}/locales" includes="**/*.json"/>
    </replaceregexp>
    <java sourcefile="${basedir}/src/build/WriteBrotli.java" classpath="${plugin.classpath}" fork="true"
          failonerror="true">
      <arg value="${bundles}"/>
    </java>
  </target>
</project>
