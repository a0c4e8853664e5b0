package popmove;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.*;
import java.util.*;

/** Loads the learner's classes afresh, so that no static field keeps a value from another run. */
class Loader extends ClassLoader {
    static final Map<String, byte[]> classFiles = new HashMap<>();

    void runMain(String mainClass) throws ReflectiveOperationException {
        Method main = loadClass(mainClass).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.") || name.equals("popmove.Fix")) return Class.forName(name);
        try {
            if (!classFiles.containsKey(name)) classFiles.put(name, Files.readAllBytes(Paths.get("..", name.replace('.', '/') + ".class")));
        } catch (IOException error) {
            return Class.forName(name);
        }
        Class<?> loaded = findLoadedClass(name);
        byte[] file = classFiles.get(name);
        return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
}
