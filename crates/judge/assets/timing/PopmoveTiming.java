// The probes of a timed copy. `analysis/src/profile/mod.rs` describes the setting and the log.
// This is put at the end of the learner's file, so it imports nothing. In a compact file it is an inner class, so none is made.
class PopmoveTiming {
    static final int MOST_SITES = 4096;
    static final long[] COUNTS = new long[MOST_SITES], NANOS = new long[MOST_SITES];
    // Its lazy writes are as cheap as plain ones, and the compiler cannot leave them out.
    static final java.util.concurrent.atomic.AtomicInteger CURRENT = new java.util.concurrent.atomic.AtomicInteger();

    static {
        java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread() { public void run() { write("finished"); } });
        java.lang.Thread sampler = new java.lang.Thread() { public void run() { sample(); } };
        sampler.setDaemon(true);
        sampler.start();
    }

    static void at(int site) {
        CURRENT.lazySet(site);
        COUNTS[site]++;
    }

    static boolean back(int site, boolean value) { CURRENT.lazySet(site); return value; }
    static int back(int site, int value) { CURRENT.lazySet(site); return value; }
    static long back(int site, long value) { CURRENT.lazySet(site); return value; }
    static double back(int site, double value) { CURRENT.lazySet(site); return value; }
    static <T> T back(int site, T value) { CURRENT.lazySet(site); return value; }

    /** A collection of garbage halts it too, so a sample weighs what it has waited. */
    static void sample() {
        long last = java.lang.System.nanoTime();
        for (long end = last + 1000000L * java.lang.Integer.parseInt(java.lang.System.getenv("POPMOVE_TIME")); last < end; ) {
            java.util.concurrent.locks.LockSupport.parkNanos(1000000);
            long now = java.lang.System.nanoTime();
            NANOS[CURRENT.get()] += now - last;
            last = now;
        }
        write("stopped");
    }

    static synchronized void write(java.lang.String ending) {
        long[] counts = COUNTS.clone();
        try (java.io.PrintWriter log = new java.io.PrintWriter("popmove-timing")) {
            log.write(ending + "\n");
            for (int site = 0; site < MOST_SITES; site++) log.write(counts[site] + " " + NANOS[site] / 1000 + "\n");
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
        java.lang.Runtime.getRuntime().halt(0);
    }
}
