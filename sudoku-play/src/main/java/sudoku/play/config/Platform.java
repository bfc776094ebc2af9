package sudoku.play.config;

import sudoku.engine.game.TimeSource;

/** The kind of system. Decisions that depend on it take it as a value, so that each can be tested anywhere. */
public enum Platform {
    WINDOWS,
    MACOS,
    /** And every other Unix. */
    LINUX;

    public static Platform current() {
        return named(System.getProperty("os.name"));
    }

    static Platform named(String system) {
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
    }

    /** Returns the machine's clocks. */
    public TimeSource clocks() {
        return new TimeSource.Machine(this == WINDOWS);
    }
}
