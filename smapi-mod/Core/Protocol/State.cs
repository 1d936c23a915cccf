using System.Text.Json.Serialization;

namespace StardewBench.Core;

// The records of harness/contract/protocol/state.ts, which says what each field means.
// No member has a default, so a backend that leaves one out does not compile.

public enum Season { Spring, Summer, Fall, Winter }

public enum Weather { Sun, Rain, Storm, Snow, Wind }

public enum Skill { Farming, Mining, Foraging, Fishing, Combat }

public sealed record World(bool Ready, int Day, Season Season, int Year, int DaysPlayed, int Time, Weather Weather);

public enum ItemKind { Axe, Hoe, Can, Pickaxe, Scythe, Weapon, Rod, Seed, Placeable, Other }

public sealed record Item(
    string Id,
    string Name,
    int Count,
    int Quality,
    ItemKind Kind,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] int? Price,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] int? Energy);

public enum MenuKind { Dialogue, Question, Letter, Shop, Other }

public sealed record Offer(string Name, int Price);

public sealed record Menu(
    MenuKind Kind,
    string Text,
    IReadOnlyList<string> Choices,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] IReadOnlyList<Offer>? Offers);

public sealed record Can(int Water, int Capacity);

public sealed record Levels(int Farming, int Mining, int Foraging, int Fishing, int Combat);

public sealed record Player(
    string Name,
    string Location,
    int X,
    int Y,
    int Facing,
    bool Free,
    int Money,
    double Stamina,
    int MaxStamina,
    bool Exhausted,
    int Health,
    int MaxHealth,
    bool PassedOut,
    IReadOnlyList<Item?> Bag,
    Can? Can,
    Levels Levels,
    int Mail,
    Menu? Menu);

/// <summary>The characters of a map's rows.</summary>
public static class Ground
{
    public const char Diggable = '.';
    public const char Firm = ',';
    public const char Wall = '#';
    public const char Water = '~';
}

public enum ExitKind { Walk, Door }

public sealed record Exit(
    ExitKind Kind,
    int X,
    int Y,
    string To,
    int ToX,
    int ToY,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] IReadOnlyList<int>? Hours);

public enum SpotKind { Bed, Mailbox, Bin, Counter }

public sealed record Spot(SpotKind Kind, int X, int Y);

public sealed record GameMap(IReadOnlyList<string> Rows, bool Outdoors, IReadOnlyList<Exit> Exits, IReadOnlyList<Spot> Spots)
{
    /// <summary>Off the map is wall.</summary>
    public char GroundAt(Point at) =>
        at.Y >= 0 && at.Y < Rows.Count && at.X >= 0 && at.X < Rows[at.Y].Length ? Rows[at.Y][at.X] : Ground.Wall;

    public bool Has(ExitKind kind, Point at) => ExitAt(kind, at) is not null;

    public Exit? ExitAt(ExitKind kind, Point at) => Exits.FirstOrDefault(exit => exit.Kind == kind && new Point(exit.X, exit.Y) == at);

    public bool Has(SpotKind kind, Point at) => Spots.Contains(new(kind, at.X, at.Y));
}

public sealed record Crop(string Name, int DaysLeft, bool Ripe, bool Dead, bool Scythe);

public enum ThingKind { Weeds, Stone, Twig, Grass, Tree, Stump, Pickup, Chest, Ladder, Other }

public sealed record Thing(
    ThingKind Kind,
    string Name,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] double? Health,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] IReadOnlyList<Item>? Items)
{
    /// <summary>Someone put it there, so removing it clears nothing. Only the counters need this.</summary>
    [JsonIgnore]
    public bool Placed { get; init; }

    /// <summary>A record's own equality would compare the items by reference, and find a chest changed at every read.</summary>
    public bool Equals(Thing? other) =>
        other is not null && (Kind, Name, Health) == (other.Kind, other.Name, other.Health)
        && (Items ?? Array.Empty<Item>()).SequenceEqual(other.Items ?? Array.Empty<Item>());

    public override int GetHashCode() => HashCode.Combine(Kind, Name, Health);
}

public enum Soil { Dry, Wet }

public sealed record Tile(
    bool Blocked,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Soil? Soil,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Crop? Crop,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Thing? Thing);

public sealed record Villager(string Location, int X, int Y, int Friendship, bool TalkedToday, int GiftsToday, int GiftsThisWeek);

public sealed record Monster(string Name, string Location, int X, int Y, int Health, int MaxHealth)
{
    /// <summary>A blow would not hurt it now. Only an attack needs this.</summary>
    [JsonIgnore]
    public bool Shielded { get; init; }
}

public sealed record Need(string Name, int Count);

public sealed record Recipe(IReadOnlyList<Need> Needs, string Makes, int Count);

public sealed record Delta(
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] World? World,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, Player?>? Players,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, GameMap?>? Maps,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, Villager?>? Villagers,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, Monster?>? Monsters,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, Recipe?>? Recipes,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] IReadOnlyList<Item>? Bin,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, Dictionary<string, Tile?>>? Tiles,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Dictionary<string, int>? Counters);
