namespace StardewBench.TestHost;

/// <summary>
/// A reeling game to hold the core's controller to: a short bar with weight and a bounce, a button that
/// takes a tick to count, and a fish that wanders the whole track. It stays hooked only while mostly covered.
/// </summary>
internal sealed class FakeRod : IRod
{
    public const int Cost = 8;
    public const string Catch = "(O)142";
    public const string Bait = "(O)685";
    public const string Baited = "(T)FiberglassRod";
    public const string Tackle = "(O)686";
    public const string Rigged = "(T)IridiumRod";

    private const double Track = 568;
    private const double HalfBar = 48;
    private const int BiteAt = 90;
    private const int BiteTicks = 48;
    private const int TackleUses = 20;

    private readonly FakeFarmer farmer;
    private readonly Random dice = new(1);
    private (bool Now, bool Next) pressed;
    private double goal;
    private double progress;
    private int ticks;

    public FakeRod(FakeFarmer farmer) => this.farmer = farmer;

    public Angling State { get; private set; }

    public Gauge? Gauge { get; private set; }

    /// <summary>Takes the bait and the tackle off each rod, as a person can and no command does.</summary>
    public static void Unrig(FakeBag bag)
    {
        for (int slot = 0; slot < bag.Slots.Length; slot++)
        {
            if (bag.Slots[slot] is not { Kind: ItemKind.Rod } pole) continue;
            bag.Slots[slot] = pole with { Bait = null, Tackle = null };
            if (pole.Bait is { } bait) bag.TryAdd(Bait, bait.Left);
            if (pole.Tackle is not null) bag.TryAdd(Tackle, 1);
        }
    }

    public bool TryAttach(int slot, int rod)
    {
        Item?[] bag = farmer.Bag.Slots;
        if (bag[rod] is { Id: Rigged, Tackle: null } bare && bag[slot]?.Id == Tackle)
        {
            bag[rod] = bare with { Tackle = new(farmer.Bag.Spend(slot).Name, TackleUses) };
            return true;
        }
        if (bag[rod] is not { Id: Baited or Rigged } pole || bag[slot] is not { Id: Bait } bait) return false;
        (bag[rod], bag[slot]) = (pole with { Bait = new(bait.Name, bait.Count + (pole.Bait?.Left ?? 0)) }, null);
        return true;
    }

    public void Cast(int slot, Point tile)
    {
        (State, ticks, farmer.Stamina) = (Angling.Out, 0, farmer.Stamina - Cost);
        if (farmer.Bag.Slots[slot] is { Bait: { } bait } pole) farmer.Bag.Slots[slot] = pole with { Bait = bait.Left > 1 ? bait with { Left = bait.Left - 1 } : null };
    }

    public void Hook() => (State, Gauge, goal, progress) = (Angling.Out, new Gauge(Track - HalfBar, Track - HalfBar, 0), Track / 2, 0.3);

    public void Press(bool down) => pressed.Next = down;

    public void Stow()
    {
        farmer.Bag.TryAdd(Catch, 1);
        PullIn();
    }

    public void PullIn() => (State, Gauge) = (Angling.Idle, null);

    public void Tick()
    {
        if (Gauge is { } gauge) Reel(gauge);
        else if (State is Angling.Out or Angling.Bite) State = ++ticks < BiteAt ? Angling.Out : ticks < BiteAt + BiteTicks ? Angling.Bite : Angling.Idle;
        pressed.Now = pressed.Next;
    }

    private void Reel(Gauge was)
    {
        if (Math.Abs(goal - was.Fish) < 10) goal = 20 + dice.NextDouble() * (Track - 40);
        bool covered = Math.Abs(was.Fish - was.Bar) <= HalfBar - 14;
        double speed = was.BarSpeed + (pressed.Now ? -0.25 : 0.25) * (covered ? 0.6 : 1);
        double bar = Math.Clamp(was.Bar + speed, HalfBar, Track - HalfBar);
        Gauge = new(was.Fish + (goal - was.Fish) / 60, bar, bar is HalfBar or Track - HalfBar ? -speed * 2 / 3 : speed);
        progress += covered ? 0.002 : -0.003;
        if (progress is <= 0 or >= 1) (State, Gauge) = (progress > 0 ? Angling.Landed : Angling.Idle, null);
    }
}
