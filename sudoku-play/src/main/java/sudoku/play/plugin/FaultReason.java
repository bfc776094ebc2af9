package sudoku.play.plugin;

import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import sudoku.api.Variant;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;

/** Says in a clause what it means that a plugin threw something. */
final class FaultReason {
    private static final Bundle TEXT = Bundle.beside(FaultReason.class);
    private static final String API = Variant.class.getPackageName() + ".";
    private static final Pattern CLASS_VERSION = Pattern.compile("class file version (\\d+)");
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;
    private static final int LONGEST_DETAIL = 400;

    private FaultReason() {}

    static Message ofFile(IOException failure) {
        return failure instanceof ZipException || failure instanceof EOFException
                ? TEXT.message("jar.corrupt")
                : TEXT.message("jar.unreadable", IoReason.of(failure));
    }

    static Message of(Message doing, Throwable thrown) {
        boolean wrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (wrapped && thrown.getCause() != null) {
            return of(doing, thrown.getCause());
        }
        String detail = PlainText.excerpt(String.valueOf(thrown.getMessage()), LONGEST_DETAIL);
        if (thrown instanceof UnsupportedClassVersionError) {
            Matcher version = CLASS_VERSION.matcher(String.valueOf(thrown.getMessage()));
            if (version.find()) {
                int needed = Integer.parseInt(version.group(1)) - CLASS_VERSION_OF_JAVA_0;
                return TEXT.message("class.java", needed, Runtime.version().feature());
            }
        }
        boolean missing = thrown instanceof ClassNotFoundException || thrown instanceof NoClassDefFoundError;
        String names = detail.replace('/', '.');
        if ((missing || thrown instanceof IncompatibleClassChangeError) && names.contains(API)) {
            return TEXT.message("class.api", names);
        }
        if (missing) {
            return TEXT.message("class.missing", names);
        }
        if (isRefusalOfApi(thrown)) {
            return TEXT.message("layout.invalid", detail.replaceFirst("\\.$", ""));
        }
        return TEXT.message("call.threw", doing, PlainText.excerpt(thrown.toString(), LONGEST_DETAIL));
    }

    private static boolean isRefusalOfApi(Throwable thrown) {
        return (thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException)
                && Arrays.stream(thrown.getStackTrace())
                        .limit(1)
                        .anyMatch(frame -> frame.getClassName().startsWith(API));
    }
}
