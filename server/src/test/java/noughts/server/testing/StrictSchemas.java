package noughts.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The API's schemas, closed so that no object may have a field that they leave out. */
public final class StrictSchemas {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private StrictSchemas() {}

    /** One schema by name, for a test that has no server to ask. The files must hold all that they refer to. */
    public static Schema named(String name, String... files) {
        ObjectNode document = Jsons.object("");
        ObjectNode all = document.withObject("/components/schemas");
        for (String file : files) {
            try (InputStream in = StrictSchemas.class.getResourceAsStream("/api/schemas/" + file)) {
                all.setAll((ObjectNode) Jsons.json(new String(in.readAllBytes(), UTF_8)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return compile(document, all.get(name));
    }

    public static List<String> faults(Schema schema, JsonNode value) {
        return schema.validate(value).stream()
                .map(fault -> fault + " in " + value)
                .toList();
    }

    static Schema compile(JsonNode document, JsonNode schema) {
        ObjectNode strict = schema.deepCopy();
        String all = document.at("/components/schemas").toString();
        strict.set("$defs", Jsons.json(all));
        strict.findParents("properties").forEach(StrictSchemas::close);
        Schema compiled = SCHEMAS.getSchema(Jsons.json(strict.toString().replace("#/components/schemas/", "#/$defs/")));
        compiled.initializeValidators();
        return compiled;
    }

    private static void close(JsonNode object) {
        ((ObjectNode) object).put("additionalProperties", false);
        object.get("properties").findParents("properties").forEach(StrictSchemas::close);
    }
}
