package sudoku.play.session;

import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import sudoku.api.Variant;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Mode;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.Grader;
import sudoku.engine.pieces.AssemblyPuzzles;
import sudoku.engine.published.Judgement;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.PlainText;
import sudoku.engine.tutor.Planner;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.store.Category;
import sudoku.play.wording.RuleText;

/** Turns puzzles into games, and names the variants of games that were saved. */
public final class Deals {
    /** The variant of puzzles that were opened or typed in. No plugin can have this id. */
    private static final String OWN = "own_puzzle";

    private static final Words WORDS = Words.beside(Deals.class);

    private Deals() {}

    public static Deal of(Variant variant, Generated generated) {
        return new Deal(labelOf(variant), generated.puzzle(), generated.solution(), generated.level());
    }

    public static VariantLabel labelOf(Variant variant) {
        return new VariantLabel(variant.id(), variant.name(locale()), variant.rule(locale()));
    }

    public static Deal of(CodedPuzzle coded) {
        return of(coded.variant(), coded.generated()).withClassCode(coded.code());
    }

    /** Returns what plans a game's hints. If its class code names a technique, they do not pass that by. */
    public static Planner plannerFor(Deal deal) {
        return new Planner(Optional.ofNullable(deal.classCode()).flatMap(ClassCode::techniqueOf));
    }

    /** Generates a puzzle that no one has seen, which may take a moment. */
    public static Deal fresh(Variant variant, Level level) {
        return fresh(variant, PuzzleOrder.at(level));
    }

    public static Deal fresh(Variant variant, PuzzleOrder order) {
        return of(
                variant,
                Generator.generate(variant, order, ThreadLocalRandom.current().nextLong()));
    }

    /** Starts in loose pieces if that is asked for and the variant suits it. */
    public static Deal fresh(Variant variant, PuzzleOrder order, boolean inPieces) {
        long seed = ThreadLocalRandom.current().nextLong();
        return inPieces && AssemblyPuzzles.suits(variant.layout(new Random(seed)))
                ? of(variant, AssemblyPuzzles.generate(variant, order, seed)).inMode(Mode.ASSEMBLE)
                : fresh(variant, order);
    }

    /** Grades a player's own puzzle, which may take a moment. */
    public static Deal ofOwn(Puzzle puzzle, Grid solution) {
        VariantLabel label = new VariantLabel(OWN, WORDS.get("own.name"), ruleOfOwn(puzzle));
        return new Deal(label, puzzle, solution, Grader.grade(puzzle).level());
    }

    /** Makes the game of a published puzzle, which must be {@linkplain Judgement#isPlayable playable}. */
    public static Deal ofOwn(Judgement judged) {
        VariantLabel unruled = new VariantLabel(OWN, WORDS.get("own.name"), "");
        Deal deal = judged.verdict() instanceof Verdict.Unique unique
                ? ofOwn(judged.puzzle(), unique.solution()).with(judged.publication())
                : Deal.unchecked(unruled, judged.puzzle(), judged.publication());
        return deal.with(new VariantLabel(OWN, unruled.name(), ruleOfOwn(deal.seenAtStart())));
    }

    static boolean isOwn(Deal deal) {
        return deal.variant().id().equals(OWN);
    }

    /** Returns a variant's name in today's language, or the name that was saved if its plugin is gone. */
    public static String nameOf(VariantCatalog catalog, String variantId, String savedName) {
        return catalog.find(variantId)
                .map(variant -> variant.name(locale()))
                .orElseGet(() -> variantId.equals(OWN) ? WORDS.get("own.name") : PlainText.oneLine(savedName));
    }

    /** Returns that name, marked if the game began in pieces. */
    public static String variantOf(VariantCatalog catalog, Category category) {
        String name = nameOf(catalog, category.variantId(), category.variantName());
        return category.isAssembled() ? WORDS.get("variant.assembled", name) : name;
    }

    public static String levelOf(Category category) {
        return Level.withId(category.levelId())
                .map(level -> Words.say(level.title()))
                .orElseGet(() -> PlainText.oneLine(category.levelId()));
    }

    /** Returns the setter's words, the rule in today's language or as it was saved, and what each mark on the board means. */
    public static String ruleOf(VariantCatalog catalog, Deal deal) {
        return RuleText.ofDeal(variantRuleOf(catalog, deal), deal);
    }

    private static String variantRuleOf(VariantCatalog catalog, Deal deal) {
        VariantLabel saved = deal.variant();
        return catalog.find(saved.id())
                .map(variant -> variant.rule(locale()))
                .orElseGet(() -> saved.id().equals(OWN) ? ruleOfOwn(deal) : PlainText.oneLine(saved.rule()));
    }

    /** Returns the deal with its variant's name and rule in today's language, for paper. */
    public static Deal inTodaysWords(VariantCatalog catalog, Deal deal) {
        return deal.with(labelOf(catalog, deal));
    }

    /** Returns the variant's name and rule in today's language, or as they were saved if its plugin is gone. */
    public static VariantLabel labelOf(VariantCatalog catalog, Deal deal) {
        VariantLabel saved = deal.variant();
        return new VariantLabel(saved.id(), nameOf(catalog, saved.id(), saved.name()), variantRuleOf(catalog, deal));
    }

    /** The words of an unchecked puzzle may overrule even its rows and columns, so they alone are told. */
    private static String ruleOfOwn(Deal deal) {
        boolean overruled = !deal.isChecked()
                && (deal.publication().hasRulesInWords()
                        || deal.geometry().free().isPresent());
        return overruled ? "" : ruleOfOwn(deal.puzzle());
    }

    private static String ruleOfOwn(Puzzle puzzle) {
        return Words.say(RuleText.of(puzzle.geometry()));
    }

    private static Locale locale() {
        return Language.current().locale();
    }
}
