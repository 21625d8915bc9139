FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
# The build has no .git, so this is how "noughts --version" learns its commit.
ARG COMMIT=unknown
RUN mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -Dcommit="$COMMIT" package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10001 --no-create-home noughts && install -d -o noughts -g noughts /data
COPY scripts/jvm.options scripts/archive-classes deploy/health-check /app/
COPY --from=build /src/server/target/noughts.jar /app/
# A class archive fits only the JVM that made it, so it is made in this stage.
RUN /app/archive-classes /app/noughts.jar

USER 10001
WORKDIR /data
VOLUME /data
ENV NOUGHTS_DATABASE=/data/noughts.db
EXPOSE 7070
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["/app/health-check"]
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:SharedArchiveFile=/app/noughts.jsa", "-jar", "/app/noughts.jar"]
