package sudoku.console.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import sudoku.engine.board.Symbols;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.formats.Format;
import sudoku.play.config.Language;
import sudoku.render.print.Paper;
import sudoku.render.print.Worksheet;

/** Turns the values of options into their types, and refuses others in the user's language. */
final class Values {
    /** How many of something: at least one. */
    record Count(long value) {}

    /** How many puzzles share a page. */
    record PerPage(int value) {}

    /** A part of a mixed worksheet. */
    record Part(String variantId, PuzzleOrder order, int count) {}

    private Values() {}

    static CommandLine parserOf(Object options) {
        // No option is a date, and loading picocli's converters for them would delay every command.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine line = new CommandLine(options).setExpandAtFiles(false).setSeparator("=");
        line.registerConverter(
                Language.class,
                typed -> Language.withCode(typed)
                        .orElseGet(() -> choose(typed, List.of(Language.values()), Language::code)));
        line.registerConverter(Level.class, typed -> choose(typed, Level.offered(), Level::id));
        registerChoice(line, Technique.class, Technique::id);
        registerChoice(line, Format.class, Format::id);
        registerChoice(line, Paper.class, Paper::id);
        registerChoice(line, Symbols.class, Symbols::id);
        registerChoice(line, Style.class, Style::name);
        registerChoice(line, StatsCommand.Form.class, StatsCommand.Form::name);
        line.registerConverter(PerPage.class, typed -> new PerPage(choose(typed, Worksheet.PER_PAGE, String::valueOf)));

        line.registerConverter(Part.class, Values::part);
        line.registerConverter(Long.class, typed -> number(typed).orElseThrow(() -> refusal("value.number", typed)));
        line.registerConverter(Count.class, Values::count);
        line.registerConverter(
                Path.class, typed -> Invocation.path(typed).orElseThrow(() -> refusal("value.path", typed)));
        return line;
    }

    private static <E> void registerChoice(CommandLine line, Class<E> type, Function<E, String> id) {
        line.registerConverter(
                type,
                typed -> choose(
                        typed, List.of(type.getEnumConstants()), id.andThen(name -> name.toLowerCase(Locale.ROOT))));
    }

    private static Count count(String typed) {
        return number(typed)
                .filter(count -> count > 0)
                .map(Count::new)
                .orElseThrow(() -> refusal("value.count", typed));
    }

    private static Part part(String typed) {
        String[] words = typed.split(":", -1);
        if (words.length != 3) {
            throw refusal("value.part", typed);
        }
        PuzzleOrder order = Technique.withId(words[1].strip())
                .map(PuzzleOrder::needing)
                .orElseGet(() -> PuzzleOrder.at(choose(words[1], Level.offered(), Level::id)));
        return new Part(words[0].strip(), order, (int) Math.min(count(words[2]).value(), Integer.MAX_VALUE));
    }

    private static <T> T choose(String typed, List<T> choices, Function<T, String> id) {
        String wanted = typed.strip().replaceAll("[ _]", "-");
        return choices.stream()
                .filter(choice -> id.apply(choice).equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> Context.refusal(
                        "value.choice",
                        PlainText.excerpt(typed, 40),
                        Message.anyOf(choices.stream().map(id).toList())));
    }

    private static Optional<Long> number(String typed) {
        try {
            return Optional.of(Long.parseLong(typed.strip()));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static BadInputException refusal(String key, String typed) {
        return Context.refusal(key, PlainText.excerpt(typed, 60));
    }
}
