package sudoku.formats.json;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Undoes the abbreviations of SudokuPad's "zipped" JSON, far enough for a lenient reader. */
final class ZippedJson {
    private static final Map<String, String> KEYS = Stream.of("""
                    c=color c1=borderColor c2=backgroundColor ca=cages ce=cells cs=cellSize ct=center a=arrows l=lines
                    o=overlays u=underlays re=regions w=width h=height r=rounded v=value t=title te=text fs=fontSize
                    th=thickness hl=headLength wp=wayPoints vd=videos d=duration d2=d""".split("\\s", -1))
            .collect(Collectors.toUnmodifiableMap(pair -> pair.split("=", 2)[0], pair -> pair.split("=", 2)[1]));

    private static final Pattern TOKEN =
            Pattern.compile("(?s)(?<string>'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?)"
                    + "|(?<=[{,])(?<key>\\w++)(?=:)|(?<=:)(?<value>#\\w++|[tf])(?=[,}])|(?<=[\\[,])(?=[,\\]])");

    private ZippedJson() {}

    /** Returns plain JSON as it is. */
    static String unzip(String text) {
        if (text.matches("(?s)\\s*+\\{\\s*+\".*")) {
            return text;
        }
        Matcher token = TOKEN.matcher(text);
        return token.replaceAll(found -> Matcher.quoteReplacement(inFull(token)));
    }

    private static String inFull(Matcher token) {
        String text = token.group();
        if (token.group("value") != null) {
            return text.equals("t") ? "true" : text.equals("f") ? "false" : "'" + text + "'";
        }
        return token.group("key") != null ? KEYS.getOrDefault(text, text) : text.isEmpty() ? "{}" : text;
    }
}
