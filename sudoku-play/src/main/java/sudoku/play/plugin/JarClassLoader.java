package sudoku.play.plugin;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;

/**
 * Loads one jar from a copy in memory, so the file is free to be replaced or deleted. Its classes see the JDK and the
 * API and nothing else of the program, so they may bring any version of any library.
 */
final class JarClassLoader extends ClassLoader {
    static final String SERVICE_FILE = "META-INF/services/" + Variant.class.getName();

    private static final Bundle TEXT = Bundle.beside(JarClassLoader.class);
    private static final String API = Variant.class.getPackageName() + ".";
    private static final int MOST_MEGABYTES = 32;

    static {
        // Otherwise one class that hangs while it loads would hold up the jar's other variants.
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> entries;

    private JarClassLoader(Map<String, byte[]> entries) {
        super(getPlatformClassLoader());
        this.entries = entries;
    }

    static JarClassLoader read(Path jar) throws IOException {
        // JarFile does not say in a portable way why a file cannot be opened.
        Files.newInputStream(jar).close();
        Map<String, byte[]> entries = new HashMap<>();
        int room = MOST_MEGABYTES << 20;
        try (JarFile file = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            for (JarEntry entry : file.versionedStream().toList()) {
                byte[] bytes = contents(file, entry, room);
                entries.put(entry.getName(), bytes);
                room -= bytes.length;
            }
        }
        return new JarClassLoader(entries);
    }

    private static byte[] contents(JarFile file, JarEntry entry, int room) throws IOException {
        try (InputStream stream = file.getInputStream(entry)) {
            byte[] bytes = stream.readNBytes(room + 1);
            if (bytes.length > room) {
                throw new BadInputException(TEXT.message("jar.huge", MOST_MEGABYTES));
            }
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (sum.getValue() != entry.getCrc()) {
                throw new ZipException("Wrong checksum for " + entry.getName());
            }
            return bytes;
        }
    }

    /**
     * Returns the classes that the service file names. {@link java.util.ServiceLoader} is not asked, since it cannot
     * load them side by side, and fails on the byte-order marks that Windows tools write.
     */
    List<String> providers() {
        byte[] bytes = entries.getOrDefault(SERVICE_FILE, new byte[0]);
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE;
        return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceAll("\uFEFF|#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith(API)) {
            return Class.forName(name, false, Variant.class.getClassLoader());
        }
        byte[] bytes = entries.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    @SuppressWarnings("deprecation") // Its replacement, URL.of, is newer than Java 17.
    protected @Nullable URL findResource(String name) {
        byte[] bytes = entries.get(name);
        try {
            return bytes == null ? null : new URL("sudoku-plugin", "", -1, "/" + name, new InMemory(bytes));
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
    }

    private static final class InMemory extends URLStreamHandler {
        private final byte[] bytes;

        InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(bytes);
                }
            };
        }
    }
}
