// The probes of a traced copy. `src/trace/log.rs` describes the settings and the log.
// This is put at the end of the learner's file, so it imports nothing.
class PopmoveTrace {
    static final java.lang.String[] SETTINGS = java.lang.System.getProperty("POPMOVE_TRACE", java.lang.System.getenv("POPMOVE_TRACE")).split(" ");
    static final int SIZE = java.lang.Integer.parseInt(SETTINGS[0]);
    static final long[] LATE_ROUNDS = new long[SETTINGS[3].length()];
    static long ticksLeft = java.lang.Long.parseLong(SETTINGS[1]), half = ticksLeft / 2;
    static long eventsLeft = java.lang.Long.parseLong(SETTINGS[2]);
    static java.io.OutputStream logFile;
    static boolean isLooking;

    static void log(java.lang.String line) {
        try {
            if (logFile == null) logFile = new java.io.FileOutputStream("popmove-trace");
            logFile.write((line + (--eventsLeft == 0 ? "\ncut\n" : "\n")).getBytes());
        } catch (java.io.IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    static boolean isOn(int site) {
        return eventsLeft > 0 && SETTINGS[3].charAt(site) == '1';
    }

    static void tick(int site) {
        if (--ticksLeft < half) LATE_ROUNDS[site]++;
        if (ticksLeft >= 0) return;
        java.lang.String line = "spins";
        for (int loop = 0; loop < LATE_ROUNDS.length; loop++) if (LATE_ROUNDS[loop] > 0) line += " " + loop + ":" + LATE_ROUNDS[loop];
        if (ticksLeft == -1) log(line);
        // A shared JVM, which gives the settings as a property, must live on.
        if (java.lang.System.getProperty("POPMOVE_TRACE") == null) Runtime.getRuntime().halt(0);
        eventsLeft = 0;
        throw new java.lang.Error("popmove: halt");
    }

    static void mark(int site) {
        isLooking = isOn(site);
        if (isLooking) log("" + site);
    }

    static java.lang.String number(Object value) {
        return value instanceof java.lang.Number ? " " + value : " _";
    }

    static boolean isList(Object value) {
        return value instanceof java.util.List || (value != null && value.getClass().isArray());
    }

    static void show(Object value, int depth, boolean isNested, StringBuilder text) throws ReflectiveOperationException {
        if (depth <= 4 && isList(value)) {
            Object items = value instanceof java.util.List ? ((java.util.List<?>) value).toArray() : value;
            int length = java.lang.reflect.Array.getLength(items);
            boolean isFlat = !isNested && length > 0 && !isList(java.lang.reflect.Array.get(items, 0));
            text.append(" [");
            for (int at = 0; at < length && at < (SIZE + 2) * (isFlat ? 64 : 1); at++) {
                show(java.lang.reflect.Array.get(items, at), depth + 1, true, text);
            }
            text.append(" ]");
        } else if (depth <= 4 && value != null && value.getClass().getClassLoader() == PopmoveTrace.class.getClassLoader()) {
            text.append(" {");
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                show(field.get(value), depth + 1, false, text);
            }
            text.append(" ]");
        } else {
            text.append(number(value));
        }
    }

    static void grid(int site, Object value) {
        if (!isLooking || !isOn(site)) return;
        try {
            StringBuilder text = new StringBuilder().append(site);
            show(value, 0, false, text);
            log(text.toString());
        } catch (ReflectiveOperationException error) {
            // It cannot be the grid.
        }
    }

    static void write(int site, Object value, Object first, Object second, Object third) {
        if (isOn(site)) log(site + number(value) + number(first) + number(second) + number(third));
    }

    static int operand(int site, int value) {
        return (int) operand(site, (long) value);
    }

    static long operand(int site, long value) {
        if (isOn(site)) log(site + " " + value);
        return value;
    }

    static float operand(int site, float value) {
        return (float) operand(site, (double) value);
    }

    static double operand(int site, double value) {
        if (isOn(site)) log(site + " " + value);
        return value;
    }
}
