using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using StardewBench.Adapter;
using StardewBench.NameCheck;

// Holds the mod's table of names against the metadata of the assemblies in a game folder. It runs none of their code.
Member[] members = typeof(Names).GetFields().Select(field => field.GetValue(null)).OfType<Member>().ToArray();
string[] faults = members.Select(member => Check(args[0], member)).OfType<string>().Distinct().ToArray();
foreach (string fault in faults) Console.WriteLine(fault);
if (faults.Length > 0) return 1;
Console.WriteLine($"All {members.Length} names reached by reflection or Harmony match the game's metadata.");
return 0;

static string? Check(string folder, Member member)
{
    string file = Path.Combine(folder, $"{member.Assembly}.dll");
    if (!File.Exists(file)) return $"{file} is missing.";
    using var assembly = new PEReader(File.OpenRead(file));
    MetadataReader reader = assembly.GetMetadataReader();
    string wanted = Signature(member.Returns, member.Parameters);
    string[] found = reader.TypeDefinitions.Select(reader.GetTypeDefinition)
        .Where(type => $"{reader.GetString(type.Namespace)}.{reader.GetString(type.Name)}" == member.Type)
        .SelectMany(type => SignaturesOf(reader, type, member.Name))
        .ToArray();
    if (found.Contains(wanted)) return null;
    return $"{member.Type}.{member.Name} " + (found.Length == 0 ? "is missing." : $"is {string.Join(" or ", found)}, not {wanted}.");
}

static IEnumerable<string> SignaturesOf(MetadataReader reader, TypeDefinition type, string name)
{
    var names = new ShortNames();
    var fields = type.GetFields().Select(reader.GetFieldDefinition)
        .Where(field => reader.GetString(field.Name) == name)
        .Select(field => field.DecodeSignature(names, null));
    var methods = type.GetMethods().Select(reader.GetMethodDefinition)
        .Where(method => reader.GetString(method.Name) == name)
        .Select(method => method.DecodeSignature(names, null))
        .Select(method => Signature(method.ReturnType, method.ParameterTypes));
    return fields.Concat(methods);
}

static string Signature(string returns, IEnumerable<string>? parameters) =>
    parameters is null ? returns : $"{returns}({string.Join(", ", parameters)})";
