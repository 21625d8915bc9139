package noughts.server.web.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Variant;
import noughts.server.common.Refusal;
import noughts.server.live.lobby.SolverWarmUp;
import noughts.server.protocol.AnalysisRequest;
import noughts.server.protocol.FromLobbyClient;
import noughts.server.protocol.ToLobbyClient;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.Limits.AddressLimits;

/** Answers with the coach's view of a round. Only four in a row needs a search, and so only it waits in a queue. */
record AnalysisRoute(SolverWarmUp solverWarmUp, AnalysisQueue queue, Limits limits) implements Handler {
    @Override
    public void handle(Context request) throws Refusal {
        AnalysisRequest asked = AnalysisRequest.of(
                FromLobbyClient.position(
                        QueryParameter.value(request, "variant"),
                        QueryParameter.value(request, "opener"),
                        QueryParameter.value(request, "moves")),
                QueryParameter.value(request, "from"));
        AddressLimits address = limits.of(request);
        Variant variant = asked.round().variant();
        if (variant == Variant.FOUR_IN_A_ROW) {
            CompletableFuture<byte[]> answer = queue.answer(asked, address);
            AsyncResponse.answer(request, () -> answer, json -> send(request, json, address));
            return;
        }
        if (variant == Variant.FIVE_IN_A_ROW) {
            address.allowance().chargeComputation();
        }
        AsyncResponse.answer(
                request,
                () -> solverWarmUp.solve(variant),
                solved -> send(request, ToLobbyClient.analysis(asked), address));
    }

    private static void send(Context request, byte[] json, AddressLimits address) {
        address.allowance().chargeSend(json.length);
        Compression.send(request.contentType("application/json"), json);
    }
}
