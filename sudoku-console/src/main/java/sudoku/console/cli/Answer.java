package sudoku.console.cli;

import sudoku.engine.text.Message;

/** The outcome for one puzzle: worked out on any thread, and given when its turn comes. */
@FunctionalInterface
interface Answer {
    void giveTo(Report report);

    static Answer of(String result) {
        return report -> report.printApart(result);
    }

    static Answer telling(Message message) {
        return report -> report.tell(message);
    }

    default Answer with(ExitStatus status) {
        return then(report -> report.raise(status));
    }

    default Answer then(Answer next) {
        return report -> {
            giveTo(report);
            next.giveTo(report);
        };
    }
}
