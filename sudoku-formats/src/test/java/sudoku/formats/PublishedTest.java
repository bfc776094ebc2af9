package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.clue.FigureText;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Judgement;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.solve.Verdict;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.testkit.SharedData;

class PublishedTest {
    private static final String SOLUTION = "1234341221434321";
    private static final String BOXES =
            "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";

    /** A 4x4 in SudokuPad's zipped form, with something of everything. */
    static final String ZIPPED = "{cs:50,ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'1'}]],re:" + BOXES
            + ",u:[{ct:[0.5,1.5],w:1,h:1,c2:E6261F}],o:[{ct:[-0.5,2.5],w:0.5,h:0.5,c2:#F,r:t,fs:20,te:'it\\'s'}]"
            + ",l:[{wp:[[0.5,0.5],[1.5,1.5]],c:#0,th:16,'stroke-dasharray':'4,4'},{d2:'M0 0L64 0L64 64z',fill:'teal',target:'overlay'}]"
            + ",a:[{wp:[[2.5,0.5],[2.5,1.5]],c:'rgb(1,2,3)',th:5,hl:0.3}]"
            + ",ca:[{ce:[[3,0],[3,1]],v:'>5'},{v:'title: Mine'},{v:'rules: One.'},{v:'rules: Two, [,] t:t,'},{v:'solution: "
            + SOLUTION + "'}]}";

    private static String pad(String keys) {
        return FPuzzlesLinks.writeForSudokuPad("{\"cells\":[" + "[{},{},{},{}],".repeat(3)
                + "[{},{},{},{}]],\"regions\":" + BOXES + keys.replace('\'', '"') + "}");
    }

    private static String fPuzzles(String keys) {
        return FPuzzlesLinks.write("{\"size\":4,\"grid\":[" + "[{},{},{},{}],".repeat(3) + "[{},{},{\"c\":2},{}]]"
                + keys.replace('\'', '"') + "}");
    }

    private static List<String> figuresOf(String link) {
        return Samples.onlyFound(link).publication().drawing().stream()
                .map(figure -> FigureText.write(List.of(figure)))
                .toList();
    }

    @Test
    void aZippedDrawingBecomesFiguresInItsLayers() {
        String link = FPuzzlesLinks.writeForSudokuPad(ZIPPED);
        Entry.Found found = Samples.onlyFound(link);

        assertThat(PuzzleLine.write(found.puzzle())).isEqualTo("1..............1");
        assertThat(found.caption()).isEqualTo(new Caption("Mine", "", "One.\nTwo, [,] t:t,"));
        assertThat(found.publication().solution()).contains(new StoredSolution(SOLUTION));
        assertThat(figuresOf(link))
                .containsExactly(
                        "box,#e6261f80,none,0.031,solid,1,1,0,0,under,,0.5,1.5",
                        "path,none,#000000ff,0.25,dashed,0,0,0,0,under,,0.5,0.5,1.5,1.5",
                        "path,none,#010203ff,0.078,solid,0,0,0,0.165,under,,2.5,0.5,2.5,1.5",
                        "outline,none,pencil,0.025,dashed,0,0,0,0,under,%3E5,3.5,0.5,3.5,1.5",
                        "path,#008080ff,none,0.016,solid,0,0,0,0,over,,0,0,0,1,1,1,0,0",
                        "disc,#ffffffff,none,0.031,solid,0.5,0.5,0,0,over,,-0.5,2.5",
                        "text,#000000ff,none,0,solid,0.375,0.375,0,0,over,it%27s,-0.5,2.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://sudokupad.app/ctc",
                "sudokupad.app/sudoku/scl",
                "https://app.crackingthecryptic.com/?puzzleid=ctc"
            })
    void everyFormOfTheLinkIsRead(String start) {
        String packed = FPuzzlesLinks.write(ZIPPED).split("=", 2)[1];
        for (String spelt : List.of(
                packed,
                packed.replace('+', ' '),
                URLEncoder.encode(packed, StandardCharsets.UTF_8) + "?setting-nogrid=1")) {
            assertThat(Samples.onlyFound(start + spelt).caption().title()).isEqualTo("Mine");
        }
    }

    @Test
    void cagesAreRulesOnlyIfTheSolutionMeetsThemAll() {
        String keys = ",'metadata':{'solution':'" + SOLUTION
                + "'},'cages':[{'cells':[[0,0],[0,1]],'value':3},{'cells':[[1,0],[1,1]],'value':%d}]";

        assertThat(Samples.read(pad(keys.formatted(7)))).containsExactly("................ cage=3:A1A2 cage=7:B1B2");
        assertThat(Samples.read(pad(keys.formatted(12)))).containsExactly("................");
        assertThat(figuresOf(pad(keys.formatted(12)))).hasSize(2);
    }

    @Test
    void aBoardThatIsNoGridKeepsOnlyTheRulesThatItsSolutionShows() {
        String link = FPuzzlesLinks.writeForSudokuPad("{ce:[[,,{v:6}],[{v:'Q'},,]],metadata:{solution:'.16Q1?'}}");

        assertThat(Format.LINE.body(Export.of(Samples.onlyFound(link), Format.LINE)))
                .startsWith("..6... board=2x3:6::A1A2A3,B1B2B3 solution=.16?1? drawing=text,");
        assertThat(Samples.read(pad(",'metadata':{'norowcol':true}")).get(0))
                .endsWith(":A1A2B1B2,A3A4B3B4,C1C2D1D2,C3C4D3D4");
    }

    @Test
    void fogIsReadInEachOfItsSpellings() {
        Function<String, String> fogOf = link -> {
            Entry.Found found = Samples.onlyFound(link);
            return PuzzleLine.write(found.puzzle(), found.publication()).replaceFirst(".* fog=", "");
        };

        assertThat(fogOf.apply(pad(",'foglight':[[0,1]]"))).isEqualTo("A2");
        assertThat(fogOf.apply(pad(",'foglight':[]"))).isEmpty();
        assertThat(fogOf.apply(pad(",'cages':[{'cells':[[3,3]],'value':'FOGLIGHT'}]")))
                .isEqualTo("D4");
        assertThat(
                        fogOf.apply(
                                pad(
                                        ",'triggereffect':[{'trigger':{'type':'cellvalue','cell':'r1c1r1c2'},'effect':{'type':'foglight','cells':'r2c1-r3c2'}}]")))
                .isEqualTo(" triggers=A1A2:B1B2C1C2");
        assertThat(fogOf.apply(fPuzzles(",'fogofwar':['R1C1'],'foglight':['R4C4']")))
                .isEqualTo("A1A2B1B2D4");
        assertThat(fogOf.apply(fPuzzles(",'killercage':[{'cells':['R1C1'],'value':'FOW'}]")))
                .isEqualTo("A1A2B1B2");
    }

    @Test
    void aDrawingThatRepeatsARuleIsDrawnOnce() {
        String line =
                ",'line':[{'lines':[['R1C1','R1C2']],'outlineC':'#F067F0','width':0.4,'fromConstraint':'%s'}],'%s':[{'lines':[['R1C1','R1C2']]}]";
        String colouredCell = "box,#ffa0a080,none,0,solid,1,1,0,0,under,,3.5,2.5";

        assertThat(figuresOf(fPuzzles(line.formatted("Renban", "renban")))).containsExactly(colouredCell);
        assertThat(figuresOf(fPuzzles(line.formatted("Slow Thermometer", "slowthermometer"))))
                .containsExactly(colouredCell, "path,none,#f067f0ff,0.2,solid,0,0,0,0,under,,0.5,0.5,0.5,1.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'arrow':[{'lines':[],'cells':['R2C2','R2C3']}]",
                "'thermometer':[{'lines':[['R1C1']]}]",
                "'littlekillersum':[{'cell':'R0C0','direction':'DR'}]",
                "'killercage':[{'cells':['R1C1','R1C2'],'value':'3','outlineC':'#FF0000'}]",
                "'whispers':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']],'outlineC':'#FF0000'}]",
            })
    void whatIsThereForItsLooksIsDrawn(String keys) {
        assertThat(figuresOf(fPuzzles("," + keys)))
                .hasSizeGreaterThan(figuresOf(fPuzzles("")).size());
    }

    @Test
    void aSolutionIsFoundWhereverItIsKeptUnlessItOnlyRepeatsTheBoard() {
        Function<String, Optional<String>> solutionOf =
                link -> Samples.onlyFound(link).publication().solution().map(StoredSolution::marks);
        UnaryOperator<String> withCells = digits -> "{\"size\":4,\"ruleset\":\"Odd.\",\"grid\":["
                + Samples.each(digits, ",", digit -> digit == 0 ? "{}" : "{\"value\":" + digit + "}")
                        .replaceAll("(\\{[^}]*},){3}\\{[^}]*}", "[$0]")
                + "]";

        assertThat(solutionOf.apply(fPuzzles(",'solution':'" + String.join(",", SOLUTION.split("")) + "'")))
                .contains(SOLUTION);
        assertThat(solutionOf.apply(fPuzzles(",'metadata':{'solution':'" + SOLUTION + "'}")))
                .contains(SOLUTION);
        assertThat(solutionOf.apply(withCells.apply(SOLUTION) + "}")).contains(SOLUTION);
        assertThat(solutionOf.apply(
                        withCells.apply("12" + ".".repeat(14)) + ",\"solution\":[1,2" + ",0".repeat(14) + "]}"))
                .isEmpty();
        assertThat(solutionOf.apply(FPuzzlesLinks.writeForSudokuPad("{ce:[[{v:1},]],metadata:{solution:'1.'}}")))
                .isEmpty();
    }

    @Test
    void aRuleAboutTheWholeBoardIsAppliedOrNamed() {
        Entry.Found found = Samples.onlyFound(pad(",'global':['antiking','taxicab'],'metadata':{'antiknight':true}"));

        assertThat(PuzzleLine.write(found.puzzle())).contains("+1+1", "+1+2");
        assertThat(found.publication().lacking()).containsExactly("taxicab");
    }

    @ParameterizedTest
    @EnumSource(names = {"F_PUZZLES", "SUDOKUPAD"})
    void aSettersWordsDoNotTakeThePlaceOfOurSentences(Format format) {
        Export export = Export.of(Samples.onlyFound("..343412.143432. cage=3:A1A2 words=Have+fun%21"), format);

        assertThat(Samples.onlyFound(format.body(export)).caption().rules())
                .isEqualTo("Have fun!\n\nThe digits in a dashed cage differ, and add up to its number.");
    }

    @Test
    void aClueThatCannotBeARuleIsDrawnAndNamed() {
        Entry.Found found = Samples.onlyFound(fPuzzles(
                ",'killercage':[{'cells':['R1C1','R1C2'],'value':'A+1'},{'cells':['R2C1','R2C2'],'value':'7'}]"));

        assertThat(PuzzleLine.write(found.puzzle())).endsWith(". cage=7:B1B2");
        assertThat(found.publication().drawing())
                .anyMatch(figure -> figure.text().equals("A+1"));
        assertThat(Samples.answer(found)).endsWith("killercage \"A+1\"");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE", "SUDOKUPAD"})
    void anUncheckedPuzzleGoesOutAndComesBackWhole(Format format) {
        for (String json : List.of(
                ZIPPED,
                "{ce:[[,,{v:6}],[,,]],foglight:[[0,0]],metadata:{solution:'.16?1?',t:'<html>',msgcorrect:'Yes!'}}")) {
            Entry.Found found = Samples.onlyFound(FPuzzlesLinks.writeForSudokuPad(json));
            Entry.Found again = Samples.onlyFound(format.body(Export.of(found, format)));

            assertThat(again.puzzle()).isEqualTo(found.puzzle());
            assertThat(looksOf(again)).isEqualTo(looksOf(found));
        }
    }

    /** The width of a rim that has no colour makes no difference. */
    private static String looksOf(Entry.Found found) {
        return PuzzleLine.write(found.puzzle(), found.publication()).replaceAll(",none,[\\d.]+,", ",none,");
    }

    @ParameterizedTest
    @EnumSource(names = {"GRID", "SDK", "F_PUZZLES", "PIECES"})
    void aFormatThatWouldDropTheDrawingRefuses(Format format) {
        Export export = Export.of(Samples.onlyFound(FPuzzlesLinks.writeForSudokuPad(ZIPPED)), format);

        assertThat(format.refusal(export).orElseThrow().inEnglish()).endsWith("the line and sudokupad formats can");
    }

    @Test
    void ourLinksHaveTheWordsAndTheSolution() {
        String line = "..343412.143432. cage=3:A1A2 title=T%26T author=Me";
        Entry.Found found =
                Samples.onlyFound(Format.F_PUZZLES.body(Export.of(Samples.onlyFound(line), Format.F_PUZZLES)));

        assertThat(found.caption())
                .isEqualTo(new Caption(
                        "T&T",
                        "Me",
                        "Normal sudoku rules apply. The digits in a dashed cage differ, and add up to its number."));
        assertThat(found.publication().solution()).contains(new StoredSolution(SOLUTION));
        assertThat(found.publication().mayHoldRules()).isFalse();
    }

    @Test
    void aBackgroundIsNamedAsMissingAndItsAddressIsNotKept() {
        Entry.Found found = Samples.onlyFound(pad(",'metadata':{'bgimage':'https://example.org/a.png'}"));

        assertThat(PuzzleLine.write(found.puzzle(), found.publication()))
                .isEqualTo("................ background=missing");
    }

    @Test
    void oddValuesAreOnlyData() {
        List<String> figures = figuresOf(
                pad(
                        ",'lines':[{'wayPoints':[[1e99,'x'],[-1e9,2]],'color':'red','thickness':1e99},{'d':'L5 5 Q','color':'red'},"
                                + "{'wayPoints':[[1,1],[2,2]],'color':'url(#a)'}],'overlays':[{'center':[1,1],'text':'\\u001b[2J<html>'}]"));

        assertThat(figures)
                .containsExactly(
                        "path,none,#ff0000ff,25,solid,0,0,0,0,under,,28,0,-3,2",
                        "text,#000000ff,none,0,solid,0.438,0.438,0,0,over,+%5B2J%3Chtml%3E,1,1");
    }

    @Test
    void whatIsPastALimitIsRefusedByName() {
        assertThat(Samples.read(pad(",'overlays':[" + "{'center':[1,1],'text':'a'},".repeat(4001) + "{}]"))
                        .get(0))
                .contains("over 4000 figures");
        assertThat(Samples.read(pad(",'lines':[{'color':'red','d':'M0 0" + "l1600 0l-1600 0".repeat(900) + "'}]"))
                        .get(0))
                .contains("over 40000 points");
        assertThat(Samples.read(pad(",'overlays':["
                                + "{'center':[1,1],'width':20,'height':20,'backgroundColor':'red'},".repeat(101)
                                + "{}]"))
                        .get(0))
                .contains("cells painted");
        assertThat(Samples.read(pad(",'overlays':[{'center':[1,1],'text':'" + "a".repeat(201) + "'}]"))
                        .get(0))
                .contains("over 200 characters");
        assertThat(Samples.read(pad(",'metadata':{'rules':'" + "a".repeat(20_001) + "'}"))
                        .get(0))
                .contains("over 20000 characters");
        assertThat(Samples.read(FPuzzlesLinks.writeForSudokuPad("{ce:[[" + ",".repeat(25) + "]]}"))
                        .get(0))
                .contains("1 rows and 26 columns");
    }

    @Test
    void everyPublishedLinkPlaysAndNoneIsSolvedAsSomethingElse() {
        for (List<String> row : SharedData.rows("rules/drawn.tsv")) {
            Entry.Found found = Samples.onlyFound(row.get(0));
            Judgement judged = found.judge();
            assertThat(judged.isPlayable()).as(row.get(5)).isTrue();
            if (judged.verdict() instanceof Verdict.Unique unique
                    && row.get(1).length() == unique.solution().cellCount()) {
                assertThat(unique.solution().toString()).as(row.get(5)).isEqualTo(row.get(1));
            }
            judged.publication()
                    .solution()
                    .ifPresent(stored -> assertThat(Clash.cells(judged.puzzle().geometry(), stored.digits()))
                            .as(row.get(5))
                            .isEmpty());
            String line = PuzzleLine.write(found.puzzle(), found.publication());
            assertThat(Samples.onlyFound(line).publication()).as(row.get(5)).isEqualTo(found.publication());
        }
    }
}
