package java.time.temporal;

import assay.TimeRules;

public interface Temporal extends TemporalAccessor {
    boolean isSupported(TemporalUnit unit);
    Temporal plus(long amount, TemporalUnit unit);
    long until(Temporal end, TemporalUnit unit);

    default Temporal with(TemporalAdjuster adjuster) { return adjuster.adjustInto(this); }

    default Temporal plus(TemporalAmount amount) { return amount.addTo(this); }

    default Temporal minus(TemporalAmount amount) { return amount.subtractFrom(this); }

    default Temporal minus(long amount, TemporalUnit unit) { return plus(TimeRules.negated(amount), unit); }
}
