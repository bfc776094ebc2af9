package sudoku.play.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellNames;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.AdminSettings;
import sudoku.play.config.Language;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;

/** One player's choices. One that they have not made has the administrator's default, else the program's. */
public final class Preferences {
    private static final String RECENT = "recent-variants";
    private static final int MOST_RECENT = 6;

    private final Storage storage;
    private final AdminSettings admin;
    private final Player player;
    private final Map<String, String> values;
    private final Map<String, String> ofOpenGame = new ConcurrentHashMap<>();
    private volatile Map<String, Map<String, String>> byCode = Map.of();

    /** The choices that are on or off. */
    public enum Switch {
        SHOW_CLOCK("show-clock"),
        SHOW_CLASHES("show-clashes"),
        TINT_REGIONS("tint-regions"),
        TINT_CAGES("tint-cages"),
        SHOW_COMBINATIONS("show-combinations"),
        ZOOM_TO_NOTES("zoom-to-notes"),
        TIDY_NOTES("tidy-notes"),
        CELEBRATE("celebrate"),
        SIMPLE_VIEW("simple-view", false),
        SHOW_MISTAKES("show-mistakes", false),
        REFUSE_CLASHING_NOTES("refuse-clashing-notes", false),
        DIGIT_FIRST("digit-first", false),
        POP_UP_PAD("pop-up-pad", false),
        SHOW_PLACES("show-places", false),
        SHOW_PAIRS("show-pairs", false),
        R1C1("r1c1", false),
        SYMMETRIC("symmetric", false);

        private final String key;
        private final boolean startsOn;

        Switch(String key) {
            this(key, true);
        }

        Switch(String key, boolean startsOn) {
            this.key = key;
            this.startsOn = startsOn;
        }

        public String key() {
            return key;
        }
    }

    Preferences(Storage storage, AdminSettings admin, Player player, Map<String, String> stored) {
        this.storage = storage;
        this.admin = admin;
        this.player = player;
        this.values = new ConcurrentHashMap<>(stored);
    }

    public AdminSettings admin() {
        return admin;
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(ofOpenGame.getOrDefault(key, values.get(key)))
                .or(() -> admin.defaultOf(key));
    }

    /** Sets, for some class codes, the choices that their games open with. They are not stored as the player's. */
    public void presetFor(Map<String, Map<String, String>> choicesByCode) {
        byCode = choicesByCode;
    }

    void gameOpened(@Nullable String classCode) {
        ofOpenGame.clear();
        if (classCode != null) {
            ofOpenGame.putAll(byCode.getOrDefault(classCode, Map.of()));
        }
    }

    public void set(String key, String value) {
        ofOpenGame.remove(key);
        if (!value.equals(values.put(key, value))) {
            storage.keepTrying(
                    Map.entry(player.id(), key), sql -> new PlayerTable(sql).setPreference(player, key, value));
        }
    }

    public boolean isOn(Switch choice) {
        return !get(choice.key()).orElse(choice.startsOn ? "on" : "off").equals("off");
    }

    public void turn(Switch choice, boolean on) {
        set(choice.key(), on ? "on" : "off");
    }

    /** Returns the language that the player chose, for {@link sudoku.play.config.Installation#language}. */
    public Optional<Language> language() {
        return get("language").flatMap(Language::withCode);
    }

    /** Returns how the player likes digits to be shown. {@link Symbols#on} tells what a board makes of that. */
    public Symbols symbols() {
        return get("symbols").flatMap(Symbols::withId).orElse(Symbols.NUMBERS);
    }

    public CellNames cellNames() {
        return isOn(Switch.R1C1) ? CellNames.NUMBERS : CellNames.LETTERS;
    }

    public void choose(Symbols symbols) {
        set("symbols", symbols.id());
    }

    /** Returns the id of the variant last chosen for a new game. Its plugin may be gone. */
    public Optional<String> variantId() {
        return get("variant");
    }

    /** Returns the level last chosen for a new game. */
    public Level level() {
        return get("level").flatMap(Level::withId).orElse(Level.EASY);
    }

    /** Returns the ids of the variants last chosen for a new game, the latest first. */
    public List<String> recentVariantIds() {
        return get(RECENT).stream()
                .flatMap(ids -> Stream.of(ids.split(" ", -1)))
                .toList();
    }

    public void rememberNewGame(String variantId, Level level) {
        set(
                RECENT,
                Stream.concat(Stream.of(variantId), recentVariantIds().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .collect(Collectors.joining(" ")));
        set("variant", variantId);
        set("level", level.id());
    }
}
