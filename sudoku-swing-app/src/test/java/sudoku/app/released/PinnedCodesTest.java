package sudoku.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.app.BesideTheWindow;
import sudoku.engine.classcode.ClassCode;
import sudoku.play.plugin.VariantCatalog;

/** Codes of the variants and options that the second release added. A code refuses to open if its puzzle has changed. */
@BesideTheWindow
class PinnedCodesTest {
    @ParameterizedTest
    @CsvSource({
        "classic-12, S71A6-W5N40-000TC S71A6-XF66Y S79A6-XQQ7Q S7HA6-W7Y78 S7SA6-X25GG",
        "classic-16, YP1A6-XKA40-0004B YP1A6-WZQGP YP9A6-WGQQ5 YPHA6-W3MZJ YPSA6-W6BDA",
        "samurai, 8W1A6-XDZ40-000KV 8W1A6-XTX2C 8W9A6-XEKG2 8WHA6-XZB1A 8WSA6-WBG7N",
        "jigsaw-6, 3C1A6-X4Z40-0001S 3C1A6-WZBBD 3C9A6-X2X9D 3CHA6-W852J 3CSA6-WGN2T",
        "killer, Y61A6-WP740-000XV Y61A6-WTEWM Y69A6-WG6P5 Y6HA6-X16YH Y6SA6-WGRR1",
        "killer-6, KT1A6-XFA40-000S0 KT1A6-X4BQN KT9A6-WVRJM KTHA6-WVYC5 KTSA6-XV5YQ",
        "thermo, XS1A6-WN140-0004Y XS1A6-WMTTX XS9A6-WSXRD XSHA6-WN6QS XSSA6-WE647",
        "arrow, V71A6-WRV40-000BF V71A6-WXQ67 V79A6-WC6EW V7HA6-W80M5 V7SA6-WFK8N",
        "kropki, G01A6-WC740-000F8 G01A6-XC2FA G09A6-XWM1M G0HA6-W7BWB G0SA6-XJNYK",
        "greater-than, K91A6-WQF40-000PR K91A6-WGHB9 K99A6-XH6MN K9HA6-XNA46 K9SA6-XY85Z",
        "odd-even, 581A6-WP540-000A8 581A6-XVBCV 589A6-X79T9 58HA6-W4A3Z 58SA6-XQRB7",
        "sandwich, 08000-E3R40-000R4 08000-ES1ZW 08800-FXP5A 08G00-FGZSE 08R00-FN83Y",
        "quadruple, PX000-FYJ40-000D5 PX000-EN2K1 PX800-F2TNV PXG00-EKMK1 PXR00-ECZFW",
        "skyscraper, 99000-ER640-000NE 99000-F3XGT 99800-FEMW4 99G00-F05VY 99R00-FWD76",
        "skyscraper-6, 7J000-ECM40-0006Q 7J000-F2NC3 7J800-FB3VA 7JG00-E2XNN 7JR00-F9WPB",
        "classic, 0A1A6-XWS40-000TC 0AHA6-X9S20-000S8 0ASA6-XAE8A-00050",
    })
    void aPrintedCodeStillGivesItsPuzzle(String variantId, String codes) {
        for (String code : codes.split(" ", -1)) {
            assertThat(ClassCode.open(code, VariantCatalog.builtIn().variants())
                            .variant()
                            .id())
                    .isEqualTo(variantId);
        }
    }
}
