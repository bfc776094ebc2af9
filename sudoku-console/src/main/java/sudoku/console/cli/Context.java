package sudoku.console.cli;

import java.io.IOException;
import java.util.function.Function;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;

/** What every command runs with. */
record Context(Installation installation, Streams streams) {
    static final Words WORDS = Words.beside(Context.class);

    static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(WORDS.message(key, arguments));
    }

    /** Says a sentence on standard error. */
    void tell(Message message) {
        writeError(PlainText.oneLine(Words.sentence(message)) + System.lineSeparator());
    }

    void writeError(String text) {
        try {
            streams.err().bytes().write(text.getBytes(streams.err().charset()));
        } catch (IOException e) {
            // There is nowhere left to say so, and the results may still be wanted.
        }
    }

    /** Loads the plugins, says which failed, and lends the catalog out. */
    <T> T withCatalog(Function<VariantCatalog, T> use) {
        try (VariantCatalog catalog = VariantCatalog.load(installation)) {
            catalog.failures().forEach(failure -> tell(failure.describe()));
            return use.apply(catalog);
        }
    }

    <T> T withVariant(String id, Function<Variant, T> use) {
        return VariantCatalog.reserved(id)
                .map(use)
                .orElseGet(() -> withCatalog(catalog -> use.apply(catalog.require(id))));
    }
}
