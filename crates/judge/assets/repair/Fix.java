// Runs many candidates in one process. `src/repair/worker.rs` describes the batch and the log.
package popmove;

import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Fix {
    static final int MOST_SLOTS = 4096, MOST_DIVISIONS = 64;
    public static final int[] choice = new int[MOST_SLOTS];
    static final Set<String> divisions = new HashSet<>();
    static long stepsLeft, dividend;
    static volatile boolean hasCrashed;

    /** Ends a run. */
    static final Error STOP = new Error(null, null, false, false) {};

    public static void tick() {
        if (--stepsLeft < 0) throw STOP;
    }

    public static void exit(int code) {
        hasCrashed |= code != 0;
        throw STOP;
    }

    public static int value(int isSize, int value) { return (int) value(isSize, (long) value); }
    public static float value(int isSize, float value) { return (float) value(isSize, (double) value); }
    public static double value(int isSize, double value) { value(isSize, (long) value); return value; }

    public static long value(int isSize, long value) {
        if (isSize == 0) dividend = value;
        else if (value != 1 && divisions.size() < MOST_DIVISIONS) divisions.add(dividend + "/" + value + " ");
        return value;
    }

    static String run(String mainClass, byte[] input, String days) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        hasCrashed = false;
        try {
            new Loader().runMain(mainClass);
        } catch (Throwable error) {
            hasCrashed |= error != STOP && error.getCause() != STOP;
        }
        while (Thread.activeCount() > 1) Thread.yield();
        if (stepsLeft < 0) return "endless";
        if (hasCrashed) return "crash";
        String output = printed.toString().trim();
        return output.substring(output.lastIndexOf('\n') + 1).trim().equals(days) ? "right" : "wrong";
    }

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> hasCrashed |= error != STOP);
        List<String> batch = Files.readAllLines(Paths.get("batch"));
        String[] head = batch.get(0).split(" "), limits = batch.get(1).split(" ");
        boolean stopsAtFirst = head[0].equals("first");
        byte[][] inputs = new byte[limits.length / 2][];
        PrintWriter log = new PrintWriter("log");
        for (String candidate : batch.subList(2, batch.size())) {
            Arrays.fill(choice, 0);
            String[] numbers = candidate.split(" ");
            for (int at = 1; at < numbers.length; at += 2) choice[Integer.parseInt(numbers[at])] = Integer.parseInt(numbers[at + 1]);
            String ending = "";
            for (int place = 0; place < inputs.length; place++) {
                if (inputs[place] == null) inputs[place] = Files.readAllBytes(Paths.get("case-" + place));
                for (int name = 1; name < head.length; name++) Files.write(Paths.get(head[name]), inputs[place]);
                long steps = stepsLeft = Long.parseLong(limits[2 * place + 1]);
                divisions.clear();
                ending = run(arguments[0], inputs[place], limits[2 * place]);
                log.print(String.join("", divisions) + (steps - stepsLeft) + " " + ending + "\n");
                if (!ending.equals("right") && stopsAtFirst) break;
            }
            log.append('\n').flush();
            if (ending.equals("right") && stopsAtFirst) return;
        }
    }
}
