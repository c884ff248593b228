package recursee_probe;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Hash codes differ from run to run; numbers in the order of first sight do not. */
final class Numbering {
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final ReferenceQueue<Object> dead = new ReferenceQueue<>();
    private int count;

    synchronized int numberOf(Object object) {
        for (Object key = dead.poll(); key != null; key = dead.poll()) {
            numbers.remove(key);
        }
        Integer known = numbers.putIfAbsent(new Key(object, dead), count + 1);
        return known == null ? ++count : known;
    }

    /** By identity, and weak, so that the object dies when it would without us. */
    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object object, ReferenceQueue<Object> dead) {
            super(object, dead);
            hash = System.identityHashCode(object);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return this == other
                    || other instanceof Key && get() != null && get() == ((Key)other).get();
        }
    }
}
