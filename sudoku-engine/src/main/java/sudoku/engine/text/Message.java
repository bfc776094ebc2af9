package sudoku.engine.text;

import java.text.FieldPosition;
import java.text.Format;
import java.text.MessageFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * A sentence that can be put into any language. Patterns follow {@link MessageFormat}, except that an apostrophe is
 * just an apostrophe. A {@link Translatable} argument is translated too, and a collection reads "A, B and C".
 */
public record Message(Bundle bundle, String key, List<Object> arguments) implements Translatable {
    private static final Bundle LISTS = Bundle.beside(Message.class);
    private static final String AS_WRITTEN = "verbatim";

    /** Returns text that is the same in every language, such as a name that a plugin chose. */
    public static Message verbatim(String text) {
        return LISTS.message(AS_WRITTEN, text);
    }

    /** Returns the items as alternatives: "A, B or C". */
    public static Message anyOf(List<?> items) {
        return joined(items, "list.or");
    }

    @Override
    public String in(Locale locale) {
        String pattern = bundle.pattern(key, locale);
        if (arguments.isEmpty()) {
            return pattern;
        }
        Object[] values =
                arguments.stream().map(argument -> translate(argument, locale)).toArray();
        MessageFormat format = new MessageFormat(fitted(pattern, values, locale).replace("'", "''"), locale);
        Format[] formats = format.getFormats();
        for (int i = 0; i < formats.length; i++) {
            if (formats[i] == null) {
                format.setFormat(i, new AsItIs());
            }
        }
        return format.format(values);
    }

    /** Spanish changes its "and" before the sound of the row letter I: "H7 e I7". */
    private static String fitted(String pattern, Object[] values, Locale locale) {
        String fitted = pattern;
        for (int i = 0; i < values.length && locale.getLanguage().equals("es"); i++) {
            if (values[i].toString().startsWith("I")) {
                fitted = fitted.replace(" y {" + i + "}", " e {" + i + "}");
            }
        }
        return fitted;
    }

    /** Tells whether the text starts with a value, such as a file's name, whose first letter must stay as it is. */
    public boolean startsWithValue(Locale locale) {
        String pattern = bundle.pattern(key, locale);
        if (!pattern.matches("(?s)\\{\\d}.*")) {
            return false;
        }
        Object first = arguments.get(pattern.charAt(1) - '0');
        return first instanceof Message inner ? inner.startsWithValue(locale) : !(first instanceof Collection);
    }

    /** Returns this message with each {@link Digit} in it, however deep, replaced by text or a {@link Translatable}. */
    public Message showing(IntFunction<?> symbolOf) {
        return mapping(argument -> argument instanceof Digit digit ? symbolOf.apply(digit.value()) : argument);
    }

    /** Returns this message with a change made to each plain argument, however deep. Verbatim texts stay as they are. */
    public Message mapping(UnaryOperator<Object> change) {
        return key.equals(AS_WRITTEN) ? this : new Message(bundle, key, mapping(arguments, change));
    }

    private static List<Object> mapping(Collection<?> arguments, UnaryOperator<Object> change) {
        List<Object> changed = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof Message inner) {
                changed.add(inner.mapping(change));
            } else {
                changed.add(argument instanceof Collection<?> items ? mapping(items, change) : change.apply(argument));
            }
        }
        return changed;
    }

    public String inEnglish() {
        return in(Locale.ENGLISH);
    }

    private static Object translate(Object argument, Locale locale) {
        if (argument instanceof Translatable text) {
            return text.in(locale);
        }
        if (argument instanceof Collection<?> items) {
            return joined(List.copyOf(items), "list.and").in(locale);
        }
        return argument;
    }

    private static Message joined(List<?> items, String lastJoint) {
        Message list = LISTS.message("list.first", items.isEmpty() ? "" : items.get(0));
        for (int i = 1; i < items.size(); i++) {
            list = LISTS.message(i == items.size() - 1 ? lastJoint : "list.comma", list, items.get(i));
        }
        return list;
    }

    /** Keeps line numbers and years free of thousands separators. */
    private static final class AsItIs extends Format {
        @Override
        public StringBuffer format(Object value, StringBuffer text, FieldPosition position) {
            return text.append(value);
        }

        @Override
        public Object parseObject(String source, ParsePosition position) {
            throw new UnsupportedOperationException("Messages are only written");
        }
    }
}
