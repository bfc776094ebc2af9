package sudoku.engine.clue;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.DecisionDiagram;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.api.OwnRule;
import sudoku.api.Phrase;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Message;
import sudoku.engine.text.Translatable;

/**
 * A plugin's own rule. Its field is {@code FLAGS:NAME:DEMAND:FIGURES:DIGITS:PART:PART...}, where a part is a diagram and
 * the groups of cells that must pass it: {@code DIAGRAM,CELLS,CELLS}. The manual has the details.
 */
final class RuleKind implements ClueKind {
    private static final int FIRST_PART = 5;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return ruleOf(clue.clue()).parts().stream()
                .map(part -> board.reading(
                        board.shape().indicesOf(part.cells()), part.diagram().orElseThrow()))
                .toList();
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return ruleOf(clue.clue()).figures();
    }

    @Override
    public Message say(String sentence, Clue clue, List<Cell> cells) {
        OwnRule rule = ruleOf(clue);
        String key = (clue.cells().isEmpty() ? "rule-everywhere." : "rule.") + sentence;
        List<Cell> example = clue.cells().isEmpty() ? rule.parts().get(0).cells() : clue.cells();
        List<Cell> told = cells.isEmpty() ? example : cells;

        return Clues.TEXT.message(
                key,
                new Said(rule.name()),
                new Said(rule.demand()),
                told.stream().limit(1).toList(),
                told,
                told.size());
    }

    @Override
    public Message captionOf(Clue clue) {
        return say(clue.cells().isEmpty() ? "name" : "caption", clue, clue.cells());
    }

    @Override
    public Object sortOf(Clue clue, Message meaning) {
        OwnRule rule = ruleOf(clue);
        return clue.cells().isEmpty()
                ? meaning
                : rule.figures().stream()
                        .map(figure -> List.of(figure.form(), figure.stroke(), figure.fill(), figure.lineColour()))
                        .collect(Collectors.toSet());
    }

    @Override
    public String write(Clue clue) {
        OwnRule rule = ruleOf(clue);
        StringBuilder field = new StringBuilder(String.join(
                ":",
                (rule.isDiffering() ? "d" : "") + (clue.cells().isEmpty() ? "e" : ""),
                write(rule.name()),
                write(rule.demand()),
                FigureText.write(rule.figures()),
                Integer.toString(rule.parts().get(0).diagram().orElseThrow().size())));
        List<DecisionDiagram> written = new ArrayList<>();
        for (OwnRule.Part part : rule.parts()) {
            DecisionDiagram diagram = part.diagram().orElseThrow();
            int known = written.indexOf(diagram);
            if (known < 0) {
                written.add(diagram);
            }
            field.append(':')
                    .append(known < 0 ? DiagramText.write(diagram) : "=" + known)
                    .append(',')
                    .append(ClueText.write(part.cells()));
        }
        return field.toString();
    }

    @Override
    public List<Clue> read(String field, String details) {
        String[] parts = details.split(":", -1);
        if (parts.length <= FIRST_PART || !parts[0].matches("d?e?") || !parts[4].matches("[4-9]|1\\d|2[0-5]")) {
            throw new IllegalArgumentException("It should read FLAGS:NAME:DEMAND:FIGURES:DIGITS:DIAGRAM,CELLS");
        }
        OwnRule rule = OwnRule.named(phrase(parts[1]), phrase(parts[2]))
                .drawn(FigureText.read(parts[3]).toArray(Figure[]::new));
        List<Machine> known = new ArrayList<>();
        for (String part : List.of(parts).subList(FIRST_PART, parts.length)) {
            String diagram = part.substring(0, Math.max(0, part.indexOf(',')));
            boolean again = diagram.matches("=\\d{1,4}") && Integer.parseInt(diagram.substring(1)) < known.size();
            if (!again) {
                known.add(DiagramText.read(diagram, Integer.parseInt(parts[4])).machine());
            }
            Machine machine = known.get(again ? Integer.parseInt(diagram.substring(1)) : known.size() - 1);
            List<Cell> cells = ClueText.cells(part.substring(diagram.length() + 1));
            rule = parts[0].contains("e") ? rule.everywhere(List.of(cells), machine) : rule.on(cells, machine);
        }
        return List.of(Clue.of(parts[0].contains("d") ? rule.differing() : rule));
    }

    private static String write(Phrase phrase) {
        return phrase.texts().entrySet().stream()
                .map(text -> (text.getKey().isEmpty() ? "" : text.getKey() + "=")
                        + URLEncoder.encode(text.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining(","));
    }

    private static Phrase phrase(String written) {
        String[] texts = written.split(",", -1);
        Phrase phrase = Phrase.of(URLDecoder.decode(texts[0], StandardCharsets.UTF_8));
        for (String text : List.of(texts).subList(1, texts.length)) {
            int sign = Math.max(0, text.indexOf('='));
            phrase = phrase.in(
                    text.substring(0, sign),
                    URLDecoder.decode(text.substring(Math.min(text.length(), sign + 1)), StandardCharsets.UTF_8));
        }
        return phrase;
    }

    private static OwnRule ruleOf(Clue clue) {
        return clue.ownRule().orElseThrow();
    }

    private record Said(Phrase phrase) implements Translatable {
        @Override
        public String in(Locale locale) {
            return phrase.text(locale);
        }
    }
}
