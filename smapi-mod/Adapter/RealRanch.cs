using StardewValley.Buildings;
using StardewValley.GameData.FarmAnimals;
using GamePet = StardewValley.Characters.Pet;

namespace StardewBench.Adapter;

/// <summary>Reads and edits the Farm's coops, barns, silos and animals.</summary>
internal sealed class RealRanch : IRanch
{
    private const string HayId = "(O)178";

    /// <summary>The fullness from which an animal eats no hay.</summary>
    private const int Full = 200;

    private static readonly Dictionary<string, BuildingType> Types = new()
    {
        ["Coop"] = BuildingType.Coop,
        ["Big Coop"] = BuildingType.BigCoop,
        ["Deluxe Coop"] = BuildingType.DeluxeCoop,
        ["Barn"] = BuildingType.Barn,
        ["Big Barn"] = BuildingType.BigBarn,
        ["Deluxe Barn"] = BuildingType.DeluxeBarn,
        ["Silo"] = BuildingType.Silo,
    };

    /// <summary>The game's own name for the inside of a coop or barn ends in a random id, which no scenario could know.</summary>
    public static string? NameOf(AnimalHouse house) => Named().FirstOrDefault(entry => entry.Value.GetIndoors() == house).Key;

    public static IEnumerable<Point> TroughsOf(GameLocation house) =>
        from y in Enumerable.Range(0, house.Map.Layers[0].LayerHeight)
        from x in Enumerable.Range(0, house.Map.Layers[0].LayerWidth)
        where house.doesTileHaveProperty(x, y, "Trough", "Back") is not null
        select new Point(x, y);

    /// <summary>The game lets a farmer through an animal after a second of pushing. A planned walk would give up first.</summary>
    public static void MakeWay(Farmer who)
    {
        foreach (Character animal in who.currentLocation.animals.Values.Concat<Character>(who.currentLocation.characters.OfType<GamePet>()))
        {
            Rectangle body = animal.GetBoundingBox();
            Rectangle near = who.GetBoundingBox();
            near.Inflate(Game1.tileSize / 4, Game1.tileSize / 4);
            if (body.Intersects(near)) who.TemporaryPassableTiles.Add(body);
        }
    }

    public Dictionary<string, FarmBuilding> ReadBuildings()
    {
        int hayLeft = Game1.getFarm().piecesOfHay.Value;
        var records = new Dictionary<string, FarmBuilding>();
        foreach ((string name, Building building) in Named())
        {
            var record = new FarmBuilding(Type: Types[building.buildingType.Value], X: building.tileX.Value, Y: building.tileY.Value, Capacity: building.maxOccupants.Value);
            if (record.Type == BuildingType.Silo)
            {
                int hay = Math.Min(hayLeft, building.hayCapacity.Value);
                hayLeft -= hay;
                records[name] = record with { Capacity = building.hayCapacity.Value, Hay = hay };
            }
            else records[name] = record with { AnimalDoor = new(record.X + building.animalDoor.X, record.Y + building.animalDoor.Y, building.animalDoorOpen.Value) };
        }
        return records;
    }

    public Dictionary<string, Animal> ReadAnimals() => Animals().ToDictionary(
        entry => entry.Key,
        entry => entry.Value.Animal is FarmAnimal animal ? Describe(animal, entry.Value.Home) : Pets.Describe((GamePet)entry.Value.Animal));

    public Point SizeOf(BuildingType type) => Game1.buildingData[IdOf(type)].Size.ToCore();

    public void Apply(BuildingEdit edit)
    {
        Farm farm = Game1.getFarm();
        string id = IdOf(edit.Building);
        int room = Math.Max(Game1.buildingData[id].HayCapacity, edit.Building == BuildingType.Silo ? 0 : Game1.buildingData[id].MaxOccupants);
        if (edit.Hay > room) throw new BridgeException(ErrorCode.BadEdit, $"A {id} has room for {room} hay.");
        if (!farm.buildStructure(id, new Vector2(edit.X, edit.Y), Game1.player, out Building built, magicalConstruction: false, skipSafetyChecks: true))
        {
            throw new BridgeException(ErrorCode.BadEdit, $"The game would not build a {id} there.");
        }
        built.FinishConstruction();
        if (built.GetIndoors() is not AnimalHouse house)
        {
            farm.tryToAddHay(edit.Hay);
            return;
        }
        Point doorstep = built.getPointForHumanDoor().ToCore().Step(Direction.Down);
        farm.removeObjectsAndSpawned(doorstep.X, doorstep.Y, 1, 1);
        built.animalDoorOpen.Value = edit.DoorOpen;
        foreach (Point trough in TroughsOf(house).Take(edit.Hay)) house.objects[trough.ToVector()] = ItemRegistry.Create<GameObject>(HayId);
    }

    public void Apply(AnimalEdit edit)
    {
        if (edit.Home == "Farm")
        {
            Pets.Adopt(edit);
            return;
        }
        if (!Game1.farmAnimalData.TryGetValue(edit.Animal, out FarmAnimalData? data)) throw new BridgeException(ErrorCode.BadEdit, $"There is no animal of the type {edit.Animal}.");
        Building home = Named()[edit.Home];
        var animal = new FarmAnimal(edit.Animal, Game1.Multiplayer.getNewID(), Game1.player.UniqueMultiplayerID) { Name = edit.Name, displayName = edit.Name };
        if (!animal.CanLiveIn(home)) throw new BridgeException(ErrorCode.BadEdit, $"A {edit.Animal} cannot live in {edit.Home}.");
        var house = (AnimalHouse)home.GetIndoors();
        house.adoptAnimal(animal);
        animal.age.Value = edit.Adult ? data.DaysToMature : 0;
        animal.friendshipTowardFarmer.Value = edit.Friendship;
        animal.happiness.Value = edit.Mood;
        animal.fullness.Value = 0;
        animal.daysSinceLastLay.Value = 0;
        string? produce = edit.Ready && edit.Adult ? animal.GetProduceID(Game1.random) : null;
        bool lays = data.HarvestType == FarmAnimalHarvestType.DropOvernight;
        animal.currentProduce.Value = lays ? null : produce;
        if (lays && produce is not null) Utility.spawnObjectAround(animal.Tile, ItemRegistry.Create<GameObject>(produce), house, playSound: false);
        animal.ReloadTextureIfNeeded();
    }

    /// <summary>By name, since the action button could go to a neighbour that overlaps its tile.</summary>
    public void Pet(string animal)
    {
        Game1.player.netItemStowed.Value = true;
        Game1.player.UpdateItemStow();
        Character petted = Animals()[animal].Animal;
        if (petted is GamePet pet) pet.checkAction(Game1.player, Game1.player.currentLocation);
        else ((FarmAnimal)petted).pet(Game1.player);
    }

    public void FillTrough(int slot, Point trough)
    {
        Bags.TakeInHand(Game1.player, slot);
        Game1.player.currentLocation.checkAction(new(trough.X, trough.Y), Game1.viewport, Game1.player);
    }

    private static string IdOf(BuildingType type) => Types.First(entry => entry.Value == type).Key;

    private static void AddNumbered<T>(Dictionary<string, T> all, string name, T value)
    {
        string free = name;
        for (int number = 2; !all.TryAdd(free, value); number++) free = $"{name}{number}";
    }

    private static Dictionary<string, Building> Named()
    {
        var named = new Dictionary<string, Building>();
        foreach (Building building in Game1.getFarm().buildings)
        {
            string type = building.buildingType.Value;
            if (Types.ContainsKey(type) && building.daysOfConstructionLeft.Value <= 0) AddNumbered(named, type.Split(' ')[^1], building);
        }
        return named;
    }

    /// <summary>In the order in which each moved in, so that two with one name never change places.</summary>
    private static Dictionary<string, (Character Animal, string Home)> Animals()
    {
        var named = new Dictionary<string, (Character, string)>();
        foreach ((string home, Building building) in Named())
        {
            if (building.GetIndoors() is not AnimalHouse house) continue;
            foreach (long id in house.animalsThatLiveHere)
            {
                if (house.animals.TryGetValue(id, out FarmAnimal? animal) || Game1.getFarm().animals.TryGetValue(id, out animal)) AddNumbered(named, animal.Name, (animal, home));
            }
        }
        foreach (GamePet pet in Pets.All()) AddNumbered(named, pet.Name, (pet, "Farm"));
        return named;
    }

    private static Animal Describe(FarmAnimal animal, string home)
    {
        string? tool = animal.GetAnimalData() is { HarvestType: FarmAnimalHarvestType.HarvestWithTool } data ? data.HarvestTool : null;
        return new(
            Type: animal.type.Value,
            Home: home,
            Location: Game1.getFarm().animals.ContainsKey(animal.myID.Value) ? "Farm" : home,
            X: animal.TilePoint.X,
            Y: animal.TilePoint.Y,
            Adult: animal.isAdult(),
            Friendship: animal.friendshipTowardFarmer.Value,
            Mood: animal.happiness.Value,
            PettedToday: animal.wasPet.Value,
            Full: animal.fullness.Value >= Full,
            Produce: tool is not null && animal.isAdult() && animal.currentProduce.Value is { } id ? new(ItemRegistry.GetDataOrErrorItem(id).InternalName, tool) : null);
    }
}
