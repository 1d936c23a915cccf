namespace StardewBench.Core;

/// <summary>
/// A companion's body. The game does not know of it, so the core moves it and makes each deed of its
/// hidden farmer take a real farmer's time.
/// </summary>
public sealed class Companion : IPlayer
{
    // In ticks, as in the simulator's core/rules.yaml.
    private const int SwingTicks = 29;
    private const int CanTicks = 41;
    private const int StoopTicks = 24;
    private const int WarpTicks = 30;
    private const int MealTicks = 153;
    private const int MercyTicks = 72;
    private const int FaintTicks = 120;

    /// <summary>From the middle of its feet to their edge, in pixels.</summary>
    private const int Toe = 24;
    private const int HealthOnComingRound = 10;
    private static readonly Point ComeRound = new(18, 9);

    private readonly IGame game;
    private readonly CompanionRod rod;
    private Direction? held;
    private int busy;
    private Action? deed;
    private int mercy;
    private bool asleep;

    internal Companion(IGame game, string name, string location, Point tile)
    {
        (this.game, Name, Location) = (game, name, location);
        Shadow = game.CreateShadow(name);
        rod = new(Shadow);
        Place(location, tile);
    }

    public string Name { get; }

    public IShadow Shadow { get; }

    public string Location { get; private set; }

    public Point Pixel { get; private set; }

    public Direction Facing { get; private set; }

    /// <summary>Ticks since it last stood idle, for whoever draws it.</summary>
    public int Stride { get; private set; }

    public bool Collapsing { get; private set; }

    public string? Eating { get; private set; }

    public string? Holding { get; private set; }

    public Point Tile => Pixel.TileOfPixel();

    public Phase Phase => game.Farmer.Phase == Phase.Night ? Phase.Night : busy > 0 || rod.State != Angling.Idle ? Phase.Busy : Phase.Free;

    public IGoods Goods => Shadow.Goods;

    public IRod Rod => rod;

    // It has no bed, menu or cutscene, charges no tool, and its drops go straight to its bag.
    public bool InBed => false;

    public bool ToolRaised => false;

    public bool DropsComing => false;

    public IEnumerable<Point> Drops => Array.Empty<Point>();

    public IMenu? Menu => null;

    public Dictionary<string, Recipe> ReadRecipes() => new();

    public Dictionary<string, Buff> ReadBuffs() => new();

    public void ReleaseTool() { }

    public void SkipEvent() { }

    public void GoToSleep() => throw new InvalidOperationException("Only the farmer sleeps.");

    public Player Read()
    {
        Vitals own = Shadow.Read();
        return new(
            Name, Location, Tile.X, Tile.Y, (int)Facing, Phase == Phase.Free, Money: 0, own.Stamina, own.MaxStamina, own.Exhausted,
            own.Health, own.MaxHealth, Collapsing, own.Bag, own.Can, own.Levels, Mail: 0, Menu: null);
    }

    public IReadOnlyList<Item?> ReadBag() => Shadow.Read().Bag;

    public void Hold(Direction? direction) => held = direction;

    public void Face(Direction direction) => Stand(Location, Pixel, direction);

    public void Use(int slot, Point tile)
    {
        Item? item = ReadBag()[slot];
        Holding = item?.Name;
        int ticks = item?.Kind switch
        {
            ItemKind.Seed or ItemKind.Placeable => 1,
            ItemKind.Can => CanTicks,
            ItemKind.Scythe or ItemKind.Weapon => StoopTicks,
            _ => SwingTicks,
        };
        After(ticks, () => Shadow.Use(slot, tile));
    }

    public void Eat(int slot)
    {
        Eating = ReadBag()[slot]?.Name;
        Shadow.Eat(slot);
        After(MealTicks, () => Eating = null);
    }

    public void Interact(Point tile)
    {
        Tile? there = game.ReadTile(Location, tile);
        if (game.ReadMap(Location).ExitAt(ExitKind.Door, tile) is { } door) Pass(door);
        else if (there?.Thing?.Kind == ThingKind.Ladder) Descend();
        else if (there is { Crop.Ripe: true } or { Thing.Kind: ThingKind.Pickup } or { Thing.Machine.Status: MachineStatus.Ready }) After(StoopTicks, () => Shadow.Gather(tile));
    }

    /// <summary>Whatever it was doing is dropped, so that no deed lands from a distance.</summary>
    internal void Place(string location, Point tile)
    {
        Stop();
        Stand(location, tile.CentrePixel(), Direction.Down);
    }

    internal void Stop()
    {
        (busy, deed, held, Eating) = (0, null, null, null);
        rod.PullIn();
    }

    /// <summary>Runs one tick. Returns what ends its command, if anything does.</summary>
    internal Outcome? Tick()
    {
        bool night = Phase == Phase.Night;
        if (night && !asleep) Retire();
        (asleep, Collapsing) = (night, false);
        if (night) return null;

        Stride = busy > 0 || held is not null ? Stride + 1 : 0;
        if (busy == 0 && held is { } direction) Move(direction);
        else if (busy > 0 && --busy == 0) deed?.Invoke();
        rod.Tick();
        // Of two on one map, only the first runs it.
        if (game.Party.Players.First(entry => entry.Player.Location == Location).Player == this) Shadow.KeepMapActive();
        return Suffer();
    }

    private void After(int ticks, Action? then) => (busy, deed) = (ticks, then);

    private void Stand(string location, Point pixel, Direction facing)
    {
        Shadow.Stand(location, pixel, facing);
        (Location, Pixel, Facing) = (location, pixel, facing);
    }

    private void Move(Direction direction)
    {
        int speed = Shadow.Read().Stamina <= 0 ? 2 : game.ReadTile(Location, Tile)?.Thing?.Kind == ThingKind.Grass ? 4 : 5;
        Point next = Pixel.Step(direction, speed);
        Point ahead = next.Step(direction, Toe).TileOfPixel();
        if (ahead != Tile && game.ReadMap(Location).ExitAt(ExitKind.Walk, ahead) is { } exit) Pass(exit);
        else Stand(Location, ahead == Tile || game.IsFree(Location, ahead) ? next : Pixel, direction);
    }

    private void Pass(Exit exit)
    {
        int time = game.ReadWorld().Time;
        bool open = exit.Hours is not { } hours || (time >= hours[0] && time < hours[1]);
        if (open && game.MapNames.Contains(exit.To)) After(WarpTicks, () => Stand(exit.To, new Point(exit.ToX, exit.ToY).CentrePixel(), Facing));
    }

    private void Descend()
    {
        if (Mines.DepthOf(Location) + 1 is not { } floor) return;
        After(WarpTicks, () =>
        {
            if (game.OpenFloor(floor) is { } arrival) Place(Mines.NameOf(floor), arrival);
        });
    }

    private Outcome? Suffer()
    {
        mercy = Math.Max(0, mercy - 1);
        if (mercy > 0 || Shadow.Threat is not (> 0 and int damage)) return null;
        mercy = MercyTicks;
        int left = Shadow.Read().Health - damage;
        game.Editor.Apply(new HealthEdit(left > 0 ? left : HealthOnComingRound, Name));
        if (left > 0) return null;
        Place(Mines.Entrance, ComeRound);
        After(FaintTicks, null);
        Collapsing = true;
        return new(Status.Interrupted, Reason.KnockedOut);
    }

    /// <summary>All of its night passes at once, before the game throws away the floors of the mines.</summary>
    private void Retire()
    {
        Stop();
        Vitals own = Shadow.Read();
        game.Editor.Apply(new HealthEdit(own.MaxHealth, Name));
        game.Editor.Apply(new StaminaEdit(own.MaxStamina, Name));
        if (Mines.DepthOf(Location) is null) return;
        Exit porch = game.ReadMap("FarmHouse").Exits.First(exit => exit.To == "Farm");
        Place(porch.To, new(porch.ToX, porch.ToY));
    }
}
