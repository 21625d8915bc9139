package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import noughts.engine.Estimate;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/** Writes the answers of the browser's engine. Its states, analyses and errors have the same fields as the server's. */
public record ToDevice(JsonSink out) {
    public void state(Lobby lobby, @Nullable Long msLeft) throws IOException {
        JsonWriter.write(out, json -> StateJson.state(json, lobby, msLeft));
    }

    public void analysis(AnalysisRequest request) throws IOException {
        JsonWriter.write(out, json -> AnalysisJson.analysis(json, request));
    }

    public void estimate(Estimate estimate) throws IOException {
        JsonWriter.write(out, json -> estimate(json, estimate));
    }

    public void estimates(List<Estimate> estimates) throws IOException {
        JsonWriter.write(out, json -> json.objects("estimates", estimates, ToDevice::estimate));
    }

    private static void estimate(JsonWriter json, Estimate estimate) throws IOException {
        json.put("cell", estimate.cell());
        json.put("percent", Math.round(100 * estimate.share()));
        json.put("proven", estimate.proven());
    }

    public void error(Refusal refusal) throws IOException {
        JsonWriter.write(out, json -> {
            json.put("type", "error");
            json.put("code", refusal.reason());
            json.put("message", refusal.getMessage());
        });
    }
}
