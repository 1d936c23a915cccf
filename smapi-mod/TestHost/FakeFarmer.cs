namespace StardewBench.TestHost;

/// <summary>
/// A farmer who is as awkward to drive as the game's: moves by pixels, holds a raised can until it is
/// let go, and is taken away by fades, cutscenes and nights. Each of those is a script, a tick per yield.
/// </summary>
internal sealed class FakeFarmer : IPlayer
{
    public const int MaxStamina = 270;
    public const int CanCapacity = 40;
    private const int Speed = 5;

    private readonly FakeFarm farm;
    private readonly Trouble trouble;
    private readonly FakeRod rod;
    private IEnumerator<Phase>? script;
    private Direction? held;
    private bool skippable;
    private int mercy;
    private Item? boots;

    public FakeFarmer(FakeFarm farm, Trouble trouble)
    {
        (this.farm, this.trouble) = (farm, trouble);
        (Work, rod) = (new(farm, this), new(this));
        Goods = new FakeGoods(farm, this);
        Place("FarmHouse", FakeData.Bed);
        Play(Pause(Phase.Busy, 20));
    }

    public FakeBag Bag { get; init; } = new(FakeData.Tools, 12);

    /// <summary>Null while they are held back.</summary>
    public FakeEvents? Events { get; init; }

    public FakeWork Work { get; }

    public IRod Rod => rod;

    public int Health { get; set; } = 100;

    public IGoods Goods { get; }

    public int Water { get; set; } = CanCapacity;

    public HashSet<string> Recipes { get; } = new() { "Chest" };

    public Queue<MailEdit> Letters { get; } = new();

    public string? Eating { get; private set; }

    public string? Holding { get; private set; }

    public string? Watching => Open?.Channel;

    public int LowestFloor { get; set; }

    public int[] Levels { get; } = new int[5];

    public int[] Experience { get; } = new int[5];

    /// <summary>Of the swing that is under way.</summary>
    public int Power { get; set; }

    public int Money { get; set; } = 500;

    public double Stamina { get; set; } = MaxStamina;

    public bool Exhausted { get; set; }

    public FakeMenu? Open { get; set; }

    public Direction Facing { get; private set; } = Direction.Down;

    public string Location { get; private set; } = "";

    public Point Pixel { get; private set; }

    public bool Collapsing { get; private set; }

    public bool ToolRaised { get; private set; }

    public Point Tile => Pixel.TileOfPixel();

    public bool InBed => Location == "FarmHouse" && Tile == FakeData.Bed;

    public bool DropsComing => Work.DropsComing;

    public IEnumerable<Point> Drops => Work.Drops;

    public IMenu? Menu => Open;

    public Phase Phase => script?.Current is Phase.Night or Phase.Event or Phase.KnockedOut ? script.Current
        : Open is not null ? Phase.Menu
        : script is null && rod.State == Angling.Idle ? Phase.Free : Phase.Busy;

    private Can? Can => Bag.Slots.Any(item => item?.Kind == ItemKind.Can) ? new(Water, CanCapacity) : null;

    public Player Read() => new(
        "Bench", Location, Tile.X, Tile.Y, (int)Facing, Phase == Phase.Free, Money, Math.Round(Stamina, 3), MaxStamina, Exhausted,
        Health, MaxHealth: 100, Collapsing, ReadBag(), Can, new(Levels[0], Levels[1], Levels[2], Levels[3], Levels[4]), Letters.Count,
        Phase == Phase.Menu ? Open?.Read() : null, LowestFloor: LowestFloor > 0 ? LowestFloor : null, boots);

    public IReadOnlyList<Item?> ReadBag() => Bag.Slots.ToArray();

    public Dictionary<string, Recipe> ReadRecipes() => Recipes.ToDictionary(name => name, name => FakeData.Recipes[name]);

    public Dictionary<string, Buff> ReadBuffs() => new();

    public void Eat(int slot) => Play(Meal(Bag.Spend(slot)));

    public void Hold(Direction? direction) => held = direction;

    public void Face(Direction direction) => Facing = direction;

    public void ReleaseTool() => ToolRaised = false;

    public void GoToSleep() => Play(Night());

    public void StartCutscene() => Play(Cutscene());

    public void SkipEvent()
    {
        if (!skippable) return;
        (skippable, Open) = (false, null);
        Play(Pause(Phase.Event, 20));
    }

    public void Place(string location, Point tile)
    {
        // The game, too, leaves an arriving farmer above the middle of the tile.
        (Location, Pixel) = (location, tile.CentrePixel().Step(Direction.Up, 16));
        LowestFloor = Math.Max(LowestFloor, Mines.DepthOf(location) ?? 0);
    }

    /// <summary>Gives up the money and the items, unless they are lacking or nothing can be delivered.</summary>
    public bool TryPay(int price, IEnumerable<Cost> needs, Func<bool> deliver)
    {
        if (Money < price || needs.Any(need => Bag.CountOf(need.Name) < need.Count)) return false;
        Item?[] before = Bag.Slots.ToArray();
        foreach (Cost need in needs) Bag.Take(item => item.Name == need.Name, need.Count);
        bool delivered = deliver();
        if (delivered) Money -= price;
        else before.CopyTo(Bag.Slots, 0);
        return delivered;
    }

    public void Use(int slot, Point tile)
    {
        trouble.MayThrow("use");
        (Holding, Power) = (Bag.Slots[slot]?.Name, 0);
        if (Bag.Slots[slot] is { Kind: ItemKind.Placeable }) Work.Place(slot, tile);
        else if (Bag.Slots[slot] is { Planting: not null }) Work.Plant(slot, tile);
        else if (Bag.Slots[slot] is { Defense: not null }) (boots, Bag.Slots[slot]) = (Bag.Slots[slot], boots);
        else if (Holding == "Cherry Bomb") Work.Light(slot, tile);
        else if (Totems.IsTotem(Holding)) Play(FakeTotems.Raise(farm, this, slot));
        else if (Bag.Slots[slot] is { Kind: not ItemKind.Seed } tool) Play(Swing(tool, tile));
        else Work.Sow(slot, tile);
    }

    public void Interact(Point tile)
    {
        GameMap map = farm.Maps[Location];
        if (ExitAt(ExitKind.Door, tile) is { } door && !trouble.DoorsLocked) Play(Warp(door));
        else if (map.Has(ExitKind.Door, tile)) Open = new(new[] { "It is locked." });
        else if (farm.Tiles[Location].GetValueOrDefault(tile) == FakeData.Ladder) Descend();
        else if (farm.VillagerAt(Location, tile) is { } villager) Open = Talk(villager);
        else if (map.Has(SpotKind.Mailbox, tile)) Open = OpenMailbox();
        else if (map.Has(SpotKind.Counter, tile)) Open = farm.Shops.Ring(Location);
        else if (map.Television == new Television(tile.X, tile.Y)) Open = SwitchOn();
        else if (map.Lift == new Lift(tile.X, tile.Y)) Open = CallLift();
        else if (Minecarts.On(Location) == new Minecart(tile.X, tile.Y)) Open = FakeCarts.Ask(farm, Location, exit => Play(Warp(exit)));
        else if (map.Has(SpotKind.Bin, tile) || farm.Tiles[Location].GetValueOrDefault(tile)?.Thing?.Kind == ThingKind.Chest) Open = new(new[] { "Items" }) { Kind = MenuKind.Other };
        else if (Work.PickUp(tile)) Open = new(new[] { "You found something." });
        else if (Work.Pick(tile)) Play(Pause(Phase.Busy, 24));
        else if (!farm.Ranch.TryWork(tile) && !Work.Shake(tile)) Work.Unload(tile);
    }

    public void Tick()
    {
        Open?.Tick();
        if (Open is { Closed: true } closed)
        {
            Open = null;
            closed.OnClosed?.Invoke();
            if (closed.Chosen is { } choice) closed.OnChosen?.Invoke(choice);
        }
        if (Phase is Phase.Free or Phase.Busy) farm.TickClock();
        Work.Tick();
        rod.Tick();
        if (Phase is Phase.Free or Phase.Busy) Suffer();
        if (script is not null && !script.MoveNext()) script = null;
        else if (Phase == Phase.Free && held is { } direction) Move(direction);
        if (Phase is Phase.Free or Phase.Busy && (farm.Time >= 2600 || Stamina <= -15))
        {
            (Collapsing, ToolRaised) = (true, false);
            Play(Night());
        }
    }

    private static IEnumerable<Phase> Pause(Phase phase, int ticks) => Enumerable.Repeat(phase, ticks);

    private Exit? ExitAt(ExitKind kind, Point tile) => farm.Maps[Location].ExitAt(kind, tile);

    private void Play(IEnumerable<Phase> steps)
    {
        script = steps.GetEnumerator();
        script.MoveNext();
    }

    private void Descend()
    {
        int floor = Mines.DepthOf(Location) + 1 ?? 1;
        if (floor <= FakeData.Floors) Play(Warp(new(ExitKind.Door, 0, 0, Mines.NameOf(floor), FakeData.Landing.X, FakeData.Landing.Y, null)));
    }

    private FakeMenu SwitchOn()
    {
        const string channel = "Weather Report";
        var show = new FakeMenu(new[] { "Good morning.", "Here is the forecast." }) { Channel = channel };
        return new(new[] { "Select channel:" }, channel, "(Leave)") { OnChosen = choice => Open = choice == 0 ? show : null };
    }

    private FakeMenu CallLift()
    {
        if (LowestFloor < Mines.LiftStep) return new(new[] { "It is not working." });
        string[] stops = { Mines.Entrance, Mines.NameOf(Mines.LiftStep) };
        void Ride(int stop)
        {
            if (stops[stop] != Location && farm.Maps[stops[stop]].Lift is { } lift) Play(Warp(new(ExitKind.Door, 0, 0, stops[stop], lift.X, lift.Y + 1, null)));
        }
        return new(new[] { Mines.LiftMenu }, "0", $"{Mines.LiftStep}") { Kind = MenuKind.Other, OnChosen = Ride };
    }

    private void Suffer()
    {
        farm.Mine.Tick(Location, Tile);
        if (--mercy > 0 || farm.Mine.ThreatAt(Location, Tile) is not (> 0 and int damage)) return;
        (mercy, Health) = (72, Math.Max(0, Health - damage));
        if (Health == 0) Play(KnockOut());
    }

    /// <summary>It never ends unless the rescuer's speech is clicked away.</summary>
    private IEnumerable<Phase> KnockOut()
    {
        (Collapsing, ToolRaised) = (true, false);
        foreach (Phase tick in Pause(Phase.KnockedOut, 60)) yield return tick;
        Place(Mines.Entrance, new(18, 9));
        (Collapsing, Health, Money, Open) = (false, 10, Money - Money / 10, new(new[] { "You were lucky." }));
        while (Open is not null) yield return Phase.Event;
    }

    private FakeMenu Talk(string name)
    {
        Villager was = farm.Villagers[name];
        farm.Villagers[name] = was with { TalkedToday = true, Friendship = was.Friendship + (was.TalkedToday ? 0 : 20) };
        return new(new[] { "Good day." });
    }

    private FakeMenu OpenMailbox()
    {
        if (!Letters.TryDequeue(out MailEdit? letter)) return new(new[] { "The mailbox is empty.", "Quite empty." });
        Money += letter.Money;
        return new(new[] { letter.Text }) { Kind = MenuKind.Letter, OnClosed = () => letter.Items.ToList().ForEach(lot => Bag.TryAdd(lot.Item, lot.Count)) };
    }

    private void Move(Direction direction)
    {
        Facing = direction;
        Point next = Pixel.Step(direction, Speed);
        static IEnumerable<Point> Under(Point feet) =>
            from dx in new[] { -24, 23 } from dy in new[] { -16, 15 } select new Point(feet.X + dx, feet.Y + dy).TileOfPixel();
        Point[] entered = Under(next).Except(Under(Pixel)).ToArray();
        if (entered.Select(tile => ExitAt(ExitKind.Walk, tile)).OfType<Exit>().FirstOrDefault() is { } exit) Play(Warp(exit));
        else if (entered.All(IsOpen)) Pixel = next;
    }

    private bool IsOpen(Point tile) =>
        farm.Maps[Location].GroundAt(tile) is Ground.Diggable or Ground.Firm
        && farm.Tiles[Location].GetValueOrDefault(tile) is not { Blocked: true }
        && farm.VillagerAt(Location, tile) is null;

    private IEnumerable<Phase> Warp(Exit exit)
    {
        foreach (Phase tick in Pause(Phase.Busy, 15)) yield return tick;
        Place(exit.To, new(exit.ToX, exit.ToY));
        if (farm.Ranch.Hatching(Location) is { } hatch)
        {
            // As in the game, this is a cutscene that cannot be skipped.
            Open = new(new[] { "An egg has hatched.", "Name the chick." }) { OnClosed = hatch };
            while (Open is not null) yield return Phase.Event;
        }
        bool due = Events?.Take(Location, farm.Read(ready: true)) == true;
        foreach (Phase tick in due ? Cutscene() : Pause(Phase.Busy, 15)) yield return tick;
    }

    private IEnumerable<Phase> Swing(Item tool, Point tile)
    {
        foreach (Phase tick in Pause(Phase.Busy, 14)) yield return tick;
        ToolRaised = tool.Kind is ItemKind.Can or ItemKind.Hoe;
        while (ToolRaised) yield return Phase.Busy;
        Work.Strike(tool, tile);
        foreach (Phase tick in Pause(Phase.Busy, 14)) yield return tick;
    }

    /// <summary>The food has left the bag, and gives its stamina only at the end.</summary>
    private IEnumerable<Phase> Meal(Item food)
    {
        Eating = food.Name;
        foreach (Phase tick in Pause(Phase.Busy, 150)) yield return tick;
        (Eating, Stamina) = (null, Math.Min(MaxStamina, Stamina + food.Energy.GetValueOrDefault()));
    }

    /// <summary>It cannot be skipped until its first speech has been clicked away, and never ends unless it is.</summary>
    private IEnumerable<Phase> Cutscene()
    {
        (ToolRaised, Open) = (false, new(new[] { "Oh, hello there." }));
        while (Open is not null) yield return Phase.Event;
        skippable = true;
        while (true) yield return Phase.Event;
    }

    private IEnumerable<Phase> Night()
    {
        foreach (Phase tick in Pause(Phase.Night, 40)) yield return tick;
        if (Collapsing && Location != "FarmHouse") Money -= Math.Min(1000, Money / 10);
        Stamina = Exhausted || farm.Time >= 2600 ? MaxStamina / 2 : MaxStamina;
        (Collapsing, Exhausted, Eating, Health) = (false, false, null, 100);
        Money += farm.Bin.Sum(item => item.Count * item.Price.GetValueOrDefault());
        farm.Bin.Clear();
        farm.NextDay();
        Place("FarmHouse", FakeData.Bed);
        string[] offered = farm.Grounds.Offered;
        var levelUp = new FakeMenu(new[] { "Level up" }, offered) { OnChosen = choice => farm.Grounds.Choose(offered[choice]) };
        foreach (FakeMenu menu in new[] { levelUp, new(new[] { "Earnings", "Saving" }) })
        {
            Open = menu;
            while (Open is not null) yield return Phase.Night;
        }
        foreach (Phase tick in Pause(Phase.Busy, 20)) yield return tick;
    }
}
