package sudoku.engine.board;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.api.Layout;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.Translatable;

/** A way to show digits. It changes nothing that is stored or typed. */
public enum Symbols {
    /** 1 to 25. */
    NUMBERS("numbers"),
    /** 1 to 9, and then A to P. */
    NUMBERS_THEN_LETTERS("mixed"),
    /** A to Y. */
    LETTERS("letters"),
    /** Each digit is a {@link Picture}. */
    PICTURES("pictures");

    static final Bundle TEXT = Bundle.beside(Symbols.class);

    private final String id;

    Symbols(String id) {
        this.id = id;
    }

    public static Optional<Symbols> withId(String id) {
        return Arrays.stream(values()).filter(symbols -> symbols.id.equals(id)).findFirst();
    }

    /** Returns the ways that a board can be shown, no two of them alike. */
    public static List<Symbols> allowedOn(Layout layout) {
        return Arrays.stream(values()).filter(symbols -> symbols.suits(layout)).toList();
    }

    public String id() {
        return id;
    }

    public Message title() {
        return TEXT.message("symbols." + id);
    }

    /** Clues are about the values of digits, which letters and pictures would hide. */
    public boolean suits(Layout layout) {
        return switch (this) {
            case NUMBERS -> true;
            case NUMBERS_THEN_LETTERS -> layout.size() > 9;
            case LETTERS -> layout.clues().isEmpty();
            case PICTURES -> layout.clues().isEmpty() && layout.size() <= Picture.values().length;
        };
    }

    /** Returns these symbols if they suit a board, and else numbers. */
    public Symbols on(Layout layout) {
        return suits(layout) ? this : NUMBERS;
    }

    /** Returns the one or two characters that stand for a digit in a cell, and a dot for 0. */
    public String write(int digit) {
        if (digit == 0) {
            return ".";
        }
        return switch (this) {
            case NUMBERS -> String.valueOf(digit);
            case NUMBERS_THEN_LETTERS -> digit <= 9 ? String.valueOf(digit) : Character.toString('A' + digit - 10);
            case LETTERS -> Character.toString('A' + digit - 1);
            case PICTURES -> String.valueOf(Picture.of(digit).glyph());
        };
    }

    /** Writes a mask of {@link Digits}. */
    public String writeAll(int digits, String separator) {
        return Digits.toList(digits).stream().map(this::write).collect(Collectors.joining(separator));
    }

    /** Returns what a digit is called in a sentence, and aloud. */
    public Message nameOf(int digit) {
        return this == PICTURES ? Picture.of(digit).title() : Message.verbatim(write(digit));
    }

    /** Returns a text that names each digit as it is shown, and speaks of pictures if that is what they are. */
    public Message wording(Message text) {
        Message named = text.showing(this::nameOf);
        // Each language's two nouns have one gender and form their plurals alike, so the rest of a sentence holds.
        Translatable ofPictures = locale -> named.in(locale)
                .replace(
                        TEXT.message("noun.digit").in(locale),
                        TEXT.message("noun.picture").in(locale));
        return this == PICTURES ? TEXT.message("noun.replaced", ofPictures) : named;
    }
}
