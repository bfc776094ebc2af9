package sudoku.play.config;

import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** One package's bundle, read in the current language. */
public record Words(Bundle bundle) {
    public static Words beside(Class<?> neighbour) {
        return new Words(Bundle.beside(neighbour));
    }

    public static String say(Message message) {
        return message.in(Language.current().locale());
    }

    /** Returns a message that may be a mere clause, with a capital letter and a full stop. */
    public static String sentence(Message message) {
        String text = say(message);
        if (text.isEmpty()) {
            return text;
        }
        String ending = ".!?".indexOf(text.charAt(text.length() - 1)) < 0 ? "." : "";
        char first = message.startsWithValue(Language.current().locale())
                ? text.charAt(0)
                : Character.toUpperCase(text.charAt(0));
        return first + text.substring(1) + ending;
    }

    public String get(String key, Object... arguments) {
        return say(message(key, arguments));
    }

    public Message message(String key, Object... arguments) {
        return bundle.message(key, arguments);
    }
}
