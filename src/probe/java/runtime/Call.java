package recursee_probe;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One running call, which an instrumented method talks to. This is the hot path. */
public final class Call {
    // As in `study/marks.rs`.
    private static final int PRINTS = 1;
    private static final int CHANGES = 4;
    private static final int ASSIGNS = 8;
    private static final int RETURNS = 16;
    private static final int LOOKS_UP = 32;
    private static final int STORES = 64;
    private static final int PASSES = 128;
    private static final int DECIDES = 512;
    private static final int DECIDER_SHIFT = 10;

    /** In the last so many calls before a limit, the distance to the base case is measured. */
    private static final int LAST_STRETCH = 40;

    /** For each method, the one object that it has been called on, or 0. */
    private static final Map<Integer, Integer> ONLY_RECEIVERS = new ConcurrentHashMap<>();

    private static final boolean WANTS_ONLY_RESULTS = System.getenv("RECURSEE_ONLY_RESULTS") != null;
    /** Stands for each call inside another, where only results are wanted. */
    private static final Call SILENT = new Call(null, 0);

    /** Null for a call that only the probe has caused, which is not reported. */
    final ThreadState thread;
    private final Call caller;
    private final int depth;
    int line;
    boolean hasLines;
    private int site;
    private int flags;
    /** The number of the statement that may have stopped it, or 0. */
    private int decider;
    private boolean hasEffect;
    private boolean hasStored;
    /** Set by a `return`, after which a `finally` may still run. */
    private String ending;
    private int endingLine;
    private String result;
    private String error;
    private Object[] arguments;

    private Call(ThreadState thread, int line) {
        this.thread = thread;
        this.caller = thread == null ? null : thread.top;
        this.depth = caller == null ? 1 : caller.depth + 1;
        this.line = line;
        this.site = line;
    }

    public static Call enter(int function, int line, Object receiver, Object... arguments) {
        ThreadState thread = ThreadState.current();
        if (thread.isBusy) {
            return new Call(null, line);
        }
        if (WANTS_ONLY_RESULTS && thread.top != null) {
            thread.top.flags |= PRINTS;
            return SILENT;
        }
        Call call = new Call(thread, line);
        call.arguments = WANTS_ONLY_RESULTS ? arguments : null;
        if (call.depth > thread.deepestAllowed) {
            throw Failures.overflow();
        }
        if (call.caller != null) {
            call.caller.catchUp();
        }
        Record record = thread.record.start("call").field(function);
        record.field(call.caller == null ? 0 : call.caller.site);
        int context = receiver == null ? 0 : Values.RECEIVERS.numberOf(receiver);
        record.field(context);
        for (Object argument : arguments) {
            if (argument instanceof Integer) {
                record.field((Integer) argument);
            } else {
                record.field(Values.show(argument, thread));
            }
        }
        record.send();
        if (context != 0 && isWorthNaming(function, context)) {
            record.start("receiver").field(Values.receiver(receiver, thread)).send();
        }
        Failures.deepest = Math.max(Failures.deepest, call.depth);
        return thread.top = call;
    }

    /** The first time, and always once the method has had two. */
    private static boolean isWorthNaming(int function, int receiver) {
        Integer before = ONLY_RECEIVERS.putIfAbsent(function, receiver);
        if (before != null && before != receiver) {
            ONLY_RECEIVERS.put(function, 0);
        }
        return before == null || before != receiver;
    }

    public boolean isNearTheEnd() {
        return thread != null
                && depth > Math.min(thread.deepestAllowed, ThreadState.MAX_DEPTH) - LAST_STRETCH;
    }

    public void gauge(String lineAndRelation, Object left, Object right) {
        double gap = number(left) - number(right);
        Channel.send("gap\t" + lineAndRelation + "\t" + (Double.isNaN(gap) ? "?" : gap));
    }

    /** With the gauges: an argument may be too large to be told apart by its text. */
    public void object(int index, Object argument) {
        if (argument != null) {
            Channel.send("object\t" + index + "\t" + Values.RECEIVERS.numberOf(argument));
        }
    }

    /** Before each statement. It gives true, so that it can be a part of a test. */
    public boolean at(int line, int flags) {
        if (thread == null) {
            if (this != SILENT && (flags & (CHANGES | ASSIGNS)) != 0 && !ThreadState.current().isFailing) {
                throw new Refusal();
            }
            return true;
        }
        catchUp();
        if ((this.flags & ASSIGNS | flags & CHANGES) != 0) {
            noteEffect();
        }
        if ((flags & PASSES) != 0) {
            Channel.send("evidence\tpassed\t" + line);
        }
        if ((flags & DECIDES) != 0) {
            decider = flags >> DECIDER_SHIFT;
        }
        if ((flags & STORES) != 0) {
            hasStored = true;
            thread.record.start("memoised").send();
        }
        if ((flags & RETURNS) != 0) {
            ending = (flags & LOOKS_UP) != 0 && !hasStored ? "cached" : "return";
            endingLine = line;
        }
        this.line = line;
        this.site = line;
        this.flags = flags;
        return true;
    }

    /** The line of a call that is not on its statement's first. */
    public boolean from(int line) {
        site = line;
        return true;
    }

    public void gives(Object value) {
        if (thread != null) {
            result = Values.show(value, thread);
        }
    }

    /** If it gives true, {@link #note} or {@link #noteNothing} follows. */
    public boolean opensNote() {
        return thread != null && (thread.isBusy = true);
    }

    public void note(String momentAndName, Object value) {
        thread.record.start(momentAndName).field(Values.show(value, thread)).send();
        thread.isBusy = false;
    }

    public void noteNothing(String momentAndName, RuntimeException reason) {
        if (reason instanceof Refusal) {
            Channel.send("withheld" + momentAndName.substring(momentAndName.indexOf('\t')));
        }
        thread.isBusy = false;
    }

    /** Stands before {@code container.add(value)}. */
    public void stores(Object container, Object value) {
        if (thread != null) {
            thread.isBusy = true;
            Sharing.stored(line, container, value);
            thread.isBusy = false;
        }
    }

    public void raises(Throwable thrown) {
        if (thread != null) {
            error = Failures.describe(thrown, thread, line);
        }
    }

    public void leave(int lastLine) {
        if (thread == null) {
            return;
        }
        // Calls are left without a word only if the stack really ran out inside the probe.
        for (; thread.top != this; thread.top = thread.top.caller) {
            Channel.send("raise\t0\tStackOverflowError");
        }
        catchUp();
        if (error == null && (flags & ASSIGNS) != 0) {
            noteEffect();
        }
        for (int place = 0; arguments != null && place < arguments.length; place++) {
            String left = Values.show(arguments[place], thread);
            thread.record.start("closing").field(place).field(left).send();
        }
        if (decider != 0) {
            thread.record.start("stopped").field(decider).send();
        }
        if (error != null) {
            thread.record.start("raise").field(line).field(error).send();
        } else if (ending == null) {
            thread.record.start("end").field(lastLine).send();
        } else if (result == null) {
            thread.record.start(ending).field(endingLine).send();
        } else {
            thread.record.start(ending).field(endingLine).field(result).send();
        }
        thread.top = caller;
    }

    /** Showing a value has led into the program's own code, which may only read. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal() {
            super(null, null, false, false);
        }
    }

    void catchUp() {
        if ((flags & PRINTS) != 0) {
            Streams.flushWriters();
        }
    }

    private void noteEffect() {
        thread.isDirty |= !hasLines;
        if (!hasEffect) {
            hasEffect = true;
            thread.record.start("effect").send();
        }
    }

    private static double number(Object value) {
        if (value instanceof Character) {
            return (Character)value;
        }
        return value instanceof Number && Values.isOfTheLibrary(value)
                ? ((Number)value).doubleValue()
                : Double.NaN;
    }
}
