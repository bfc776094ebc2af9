package sudoku.play.plugin;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import sudoku.api.Layout;
import sudoku.api.Solution;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.config.Language;

/** A plugin's variant as the program sees it. Only the making of boards still runs the plugin's code. */
final class GuardedVariant implements Variant {
    static final Message LAYOUT = Message.verbatim("layout()");

    private static final Message WITH_CLUES = Message.verbatim("withClues()");
    private static final Bundle TEXT = Bundle.beside(GuardedVariant.class);

    private final String id;
    private final Map<Language, Texts> texts;
    private final Variant plugin;
    private final Path jar;
    private final PluginCalls calls;
    /** Once a call has hung, more would only leave more threads behind. */
    private volatile @Nullable Message hang;

    record Texts(String name, String rule) {}

    GuardedVariant(String id, Map<Language, Texts> texts, Variant plugin, Path jar, PluginCalls calls) {
        this.id = id;
        this.texts = Map.copyOf(texts);
        this.plugin = plugin;
        this.jar = jar;
        this.calls = calls;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name(Locale locale) {
        return textsIn(locale).name();
    }

    @Override
    public String rule(Locale locale) {
        return textsIn(locale).rule();
    }

    /** The plugin gets the caller's own {@code random} while the caller waits, so the guard changes no puzzle. */
    @Override
    public Layout layout(Random random) {
        return ask(LAYOUT, () -> plugin.layout(random));
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        return ask(WITH_CLUES, () -> plugin.withClues(layout, solution, random));
    }

    private Layout ask(Message method, Callable<@Nullable Layout> code) {
        Message earlier = hang;
        if (earlier != null) {
            throw failure(earlier);
        }
        PluginCalls.Call<Layout> call =
                calls.start(jar, running -> running.ask(plugin.getClass().getClassLoader(), method, code));
        try {
            return call.await(calls.allowance());
        } catch (BadInputException e) {
            if (call.hasHung()) {
                hang = e.reason();
            }
            throw failure(e.reason());
        }
    }

    private BadInputException failure(Message reason) {
        return new BadInputException(new PluginFailure(jar, TEXT.message("variant.fault", id, reason)).describe());
    }

    private Texts textsIn(Locale locale) {
        return Objects.requireNonNull(
                texts.get(Language.withCode(locale.getLanguage()).orElse(Language.ENGLISH)));
    }
}
