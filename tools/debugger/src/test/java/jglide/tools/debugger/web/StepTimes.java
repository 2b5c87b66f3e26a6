package jglide.tools.debugger.web;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** A benchmark: times the requests behind the page's actions. Run this file with the address of {@code jglide debug}. */
final class StepTimes {
    private static final int WARM_UP = 30, PLACES = 100;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<String, List<Double>> millis = new LinkedHashMap<>();
    private final URI page;

    private StepTimes(URI page) {
        this.page = page;
    }

    static void main(String[] arguments) throws IOException, InterruptedException {
        new StepTimes(URI.create(arguments[0])).run();
    }

    private void run() throws IOException, InterruptedException {
        String index = new String(get("index?from=0"), StandardCharsets.UTF_8);
        long[] starts = Pattern.compile(",")
                .splitAsStream(index.replaceAll(".*\"starts\":\\[([^]]*)].*", "$1"))
                .mapToLong(Long::parseLong)
                .toArray();
        Random random = new Random(1);
        for (int place = -WARM_UP; place < PLACES; place++) {
            if (place == 0) {
                millis.clear();
            }
            int frame = random.nextInt(1, starts.length - 1);
            long call = random.nextLong(starts[frame], starts[frame + 1]);
            enter("jump anywhere", frame, call);
            step("call forward", call + 1);
            step("call back", call);
            time("pixel history", "history?frame=" + frame + "&x=" + random.nextInt(640) + "&y=" + random.nextInt(400));
            enter("frame back", frame - 1, starts[frame] - 1);
            enter("frame forward", frame, starts[frame + 1] - 1);
        }
        millis.forEach((action, times) -> {
            Collections.sort(times);
            System.out.printf(
                    "%-14s median %5.1f ms, 99%% %5.1f ms, worst %5.1f ms%n",
                    action, times.get(PLACES / 2), times.get(PLACES * 99 / 100 - 1), times.getLast());
        });
    }

    private void step(String action, long call) throws IOException, InterruptedException {
        time(action, "details?call=" + call, "picture?call=" + call);
    }

    private void enter(String action, int frame, long call) throws IOException, InterruptedException {
        time(action, "outline?frame=" + frame, "details?call=" + call, "picture?call=" + call);
    }

    private void time(String action, String... routes) throws IOException, InterruptedException {
        long start = System.nanoTime();
        for (String route : routes) {
            get(route);
        }
        millis.computeIfAbsent(action, _ -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
    }

    private byte[] get(String route) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = client.send(
                HttpRequest.newBuilder(page.resolve("api/" + route + "&" + page.getQuery()))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
        if (reply.statusCode() != 200) {
            throw new IOException(route + ": " + new String(reply.body(), StandardCharsets.UTF_8));
        }
        return reply.body();
    }
}
