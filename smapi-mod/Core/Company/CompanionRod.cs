namespace StardewBench.Core;

/// <summary>The game has one reeling menu, which is the farmer's. A companion spends the time that reeling takes instead.</summary>
internal sealed class CompanionRod : IRod
{
    // In ticks, as in the simulator's mechanics/fishing/rules.yaml.
    private const int CastTicks = 28;
    private const int ReelTicks = 360;
    private const int LiftTicks = 60;

    private readonly IShadow shadow;
    private (int Slot, Point Tile) cast;
    private Angling next;
    private int left;

    public CompanionRod(IShadow shadow) => this.shadow = shadow;

    public Angling State { get; private set; }

    public Gauge? Gauge => null;

    public void Tick()
    {
        if (State == Angling.Out && --left <= 0) State = next;
    }

    public void Cast(int slot, Point tile)
    {
        cast = (slot, tile);
        Await(Angling.Bite, CastTicks + shadow.Cast());
    }

    public void Hook() => Await(Angling.Landed, shadow.Hook(cast.Slot, cast.Tile) ? ReelTicks : LiftTicks);

    public void Press(bool down) { }

    public void Stow()
    {
        PullIn();
        shadow.Land();
    }

    public void PullIn() => State = Angling.Idle;

    private void Await(Angling state, int ticks) => (State, next, left) = (Angling.Out, state, ticks);
}
