namespace StardewBench.TestHost;

/// <summary>The fake world's animals and their hay. As in the game, animals wander, and a sleeping one or an empty hopper answers with a message.</summary>
internal sealed class FakeRanch : IRanch
{
    public const string Hay = "Hay";
    public const string Hopper = "Feed Hopper";

    private const int StepTicks = 100;
    private const string Hen = "White Chicken";

    /// <summary>Produce that takes no tool is laid on the floor.</summary>
    private static readonly Species[] All =
    {
        new(Hen, "Chicken", "Coop", new(800, BuildingType.Coop), "Egg"),
        new("Duck", "Duck", "Coop", new(1200, BuildingType.BigCoop), "Duck Egg"),
        new("White Cow", "Cow", "Barn", new(1500, BuildingType.Barn), "Milk", "Milk Pail"),
        new("Sheep", "Sheep", "Barn", new(8000, BuildingType.DeluxeBarn), "Wool", "Shears"),
    };

    private readonly FakeFarm farm;
    private readonly Dictionary<string, Animal> animals = new();
    private int ticks;

    public FakeRanch(FakeFarm farm) => this.farm = farm;

    private Dictionary<string, FarmBuilding> Buildings => farm.Carpenter.Buildings;

    private FakeFarmer Farmer => farm.Farmer;

    public Dictionary<string, FarmBuilding> ReadBuildings() => new(Buildings);

    public Dictionary<string, Animal> ReadAnimals() => new(animals);

    public Dictionary<string, Breed> ReadBreeds() => All.ToDictionary(kind => kind.Breed, kind => kind.Offer);

    public void Buy(string breed, string home)
    {
        Species kind = All.Single(one => one.Breed == breed);
        animals[FakeData.Numbered(breed, animals.Keys)] = Baby(kind, home);
        Farmer.Money -= kind.Offer.Price;
    }

    public void Sell(string animal)
    {
        Farmer.Money += animals[animal].Price.GetValueOrDefault();
        animals.Remove(animal);
    }

    public void Apply(BuildingEdit edit)
    {
        if (edit.Hay > FakeCarpenter.CapacityOf(edit.Building)) throw new BridgeException(ErrorCode.BadEdit, $"A {edit.Building} has no room for {edit.Hay} hay.");
        string name = farm.Carpenter.Found(edit.Building, new(edit.X, edit.Y));
        farm.Carpenter.Finish(name, edit.Building);
        if (Buildings[name].AnimalDoor is not { } door)
        {
            AddHay(edit.Hay);
            return;
        }
        Buildings[name] = Buildings[name] with { AnimalDoor = door with { Open = edit.DoorOpen } };
        foreach (Point trough in TroughsOf(name).Take(edit.Hay)) farm.Tiles[name][trough] = FakeData.Placed(Hay);
    }

    public void Apply(AnimalEdit edit)
    {
        if (edit is { Animal: "Cat", Home: "Farm" })
        {
            animals[edit.Name] = new(edit.Animal, edit.Home, edit.Home, FakeData.Bowl.X + 1, FakeData.Bowl.Y + 1, true, edit.Friendship, false, true, Bowl: FakeData.Bowl);
            return;
        }
        Species kind = All.FirstOrDefault(one => one.Type == edit.Animal && edit.Home.StartsWith(one.House, StringComparison.Ordinal))
            ?? throw new BridgeException(ErrorCode.BadEdit, $"The test host has no {edit.Animal} that lives in {edit.Home}.");
        Animal animal = Baby(kind, edit.Home) with { Adult = edit.Adult, Friendship = edit.Friendship, Mood = edit.Mood, Full = false };
        animals[edit.Name] = edit.Ready && edit.Adult ? Bear(animal) : animal;
    }

    public void Pet(string animal)
    {
        Animal was = animals[animal];
        if (farm.Time >= 1900 && was.Price is not null) Farmer.Open = new(new[] { $"{animal} is trying to sleep." });
        else animals[animal] = was with { PettedToday = true, Friendship = was.Friendship + (was.Price is null ? 12 : 15) };
    }

    public void FillTrough(int slot, Point trough) => farm.Tiles[Farmer.Location][trough] = FakeData.Placed(Farmer.Bag.Spend(slot).Name);

    /// <summary>Whether the tile is an animal door or a hopper, which it then works.</summary>
    public bool TryWork(Point at)
    {
        if (Farmer.Location == "Farm" && Buildings.FirstOrDefault(entry => entry.Value.AnimalDoor is { } door && new Point(door.X, door.Y) == at) is { Value.AnimalDoor: { } was } home)
        {
            Buildings[home.Key] = home.Value with { AnimalDoor = was with { Open = !was.Open } };
            return true;
        }
        if (farm.Tiles[Farmer.Location].GetValueOrDefault(at)?.Thing?.Name != Hopper) return false;
        int count = Math.Min(Buildings.Values.Sum(one => one.Hay ?? 0), Math.Max(1, HerdOf(Farmer.Location).Count()));
        if (count == 0) Farmer.Open = new(new[] { "The hopper is empty." });
        else if (Farmer.Bag.TryAdd(FakeData.IdOf(Hay), count)) AddHay(-count);
        return true;
    }

    /// <summary>What a pail or shears do to an animal on the tile, and a can to a bowl there.</summary>
    public void Touch(Item tool, Point at)
    {
        foreach ((string name, Animal one) in animals.Where(entry => entry.Value.Location == Farmer.Location).ToList())
        {
            if (tool.Kind == ItemKind.Can && one.Bowl is { } bowl && new Point(bowl.X, bowl.Y) == at) animals[name] = one with { Bowl = bowl with { Watered = true } };
            if (new Point(one.X, one.Y) != at || one.Produce?.Tool != tool.Name || !Farmer.Bag.TryAdd(FakeData.IdOf(one.Produce.Name), 1)) continue;
            animals[name] = one with { Produce = null };
            return;
        }
    }

    /// <summary>As much as the silos have room for, or hold.</summary>
    public void AddHay(int count)
    {
        foreach ((string name, FarmBuilding silo) in Buildings.Where(entry => entry.Value.Hay is not null).ToList())
        {
            int held = Math.Clamp(silo.Hay.GetValueOrDefault() + count, 0, silo.Capacity);
            (Buildings[name], count) = (silo with { Hay = held }, count - held + silo.Hay.GetValueOrDefault());
        }
    }

    /// <summary>What hatches the egg that is ready in this coop. Null if there is none, or no room.</summary>
    public Action? Hatching(string coop)
    {
        (Point at, Tile? tile) = farm.Tiles[coop].FirstOrDefault(entry => entry.Value.Thing is { Name: FakeCarpenter.Incubator, Machine.Status: MachineStatus.Ready });
        if (tile is null || HerdOf(coop).Count() >= Buildings[coop].Capacity) return null;
        return () =>
        {
            farm.Tiles[coop][at] = FakeData.Placed(FakeCarpenter.Incubator);
            animals[FakeData.Numbered("Chicken", animals.Keys)] = Baby(All.Single(kind => kind.Type == Hen), coop);
        };
    }

    /// <summary>Indoors an animal paces between two tiles. A hungry one goes out by an open door, and eats the nearest grass.</summary>
    public void Tick()
    {
        if (++ticks % StepTicks != 0) return;
        foreach ((string name, Animal one) in animals.Where(entry => entry.Value.Location != "Farm").ToList())
        {
            animals[name] = one with { X = one.X ^ 1 };
            if (one.Full || Buildings[one.Home].AnimalDoor is not { Open: true } door) continue;
            var grass = farm.Tiles["Farm"].Where(entry => entry.Value.Thing?.Kind == ThingKind.Grass).Select(entry => entry.Key).ToList();
            if (grass.Count == 0) continue;
            Point at = grass.MinBy(tuft => Math.Abs(tuft.X - door.X) + Math.Abs(tuft.Y - door.Y));
            farm.Tiles["Farm"].Remove(at);
            animals[name] = one with { Location = "Farm", X = at.X, Y = at.Y, Full = true };
        }
    }

    /// <summary>Each animal goes home and eats. A grown one that has eaten produces.</summary>
    public void NextDay()
    {
        foreach ((string name, Animal was) in animals.ToList())
        {
            Animal now = was with { PettedToday = false, Bowl = was.Bowl is null ? null : FakeData.Bowl };
            if (was.Price is not null)
            {
                bool fed = was.Full || TroughsOf(was.Home).Any(farm.Tiles[was.Home].Remove);
                now = now with { Location = was.Home, X = was.Location == was.Home ? was.X : 2, Y = 6, Full = false };
                if (fed && was.Adult) now = Bear(now);
            }
            animals[name] = now;
        }
    }

    private IEnumerable<Animal> HerdOf(string home) => animals.Values.Where(one => one.Home == home);

    private IEnumerable<Point> TroughsOf(string home) => farm.Maps[home].Troughs?.Select(trough => new Point(trough.X, trough.Y)) ?? Array.Empty<Point>();

    private Animal Baby(Species kind, string home) =>
        new(kind.Type, home, home, 4 + HerdOf(home).Count() % 4 * 2, 6, Adult: false, Friendship: 0, PettedToday: false, Full: true, Mood: 255, Price: kind.Offer.Price * 3 / 10);

    private Animal Bear(Animal animal)
    {
        Species kind = All.Single(one => one.Type == animal.Type);
        if (kind.Tool is not null) return animal with { Produce = new(kind.Produce, kind.Tool) };
        farm.Tiles[animal.Home][new(animal.X, animal.Y)] = FakeData.Pickup(kind.Produce);
        return animal;
    }

    private sealed record Species(string Type, string Breed, string House, Breed Offer, string Produce, string? Tool = null);
}
