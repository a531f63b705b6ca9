import type { findings as english } from '../en/findings.js';

const notGltf = 'Bu bir glTF dosyası değil:';
const convert = 'Önce glTF 2.0 olarak dışa aktarın veya dönüştürün.';
const wrongFormat = '{at} {format} biçiminde; burada bu biçime izin verilmez. Geçerli biçimler: {allowed}.';
const strided =
  '{at}, byteStride değeri {stride} olan bir bufferView içinde. Bu değer yalnızca vertex attribute’larında kullanılabilir.';
const nested = 'Bu dosyada iç içe üç arşiv var. Önce arşivden çıkarın.';
const needsBounds = '{who}, {at} olarak kullanıldığı için min ve max içermelidir.';

export const findings: Record<keyof typeof english, string> = {
  'word.file': 'Dosya',
  'word.repeats': '(Toplam {count} kez.)',
  'word.vertices': 'vertex verisi',
  'word.indices': 'index’ler',
  'word.image': 'bir görsel',
  'word.matrices': 'inverse bind matrisleri',
  'word.input': 'anahtar kare zamanları',
  'word.output': 'anahtar kare değerleri',
  'word.other': 'animasyon veya sparse verisi',

  CANCELLED: 'İptal edildi.',
  CLOSED: 'Bu model kapatıldı.',
  CRASHED: 'Okuyucu durdu ({reason}) ve yeniden başlatıldı. Tekrarlanırsa lütfen dosyayla birlikte bildirin.',
  UNAVAILABLE: '{name} modülü yüklenemedi: {reason}',
  INVALID_ARGUMENT: '{name}, 0 veya daha büyük bir tam sayı olmalıdır; verilen değer: {value}.',
  'INVALID_ARGUMENT.source': 'Kaynak bir yol, URL, Uint8Array, Blob veya File listesi olmalıdır.',
  'INVALID_ARGUMENT.rule': 'Kural bir nesne veya "byteStride=12" gibi bir metin olmalıdır.',
  'INVALID_ARGUMENT.overrides':
    'Kural değişiklikleri bir liste olmalı; her öğede "as" ile birlikte "accessor", "semantic" ve "mesh" alanlarından en çok biri bulunmalıdır.',
  'INVALID_ARGUMENT.json': '{name} özniteliği JSON değil.',
  'INVALID_ARGUMENT.view': 'Görünümde "{key}" diye bir anahtar yok ya da anahtar bu değeri almıyor.',
  'INVALID_ARGUMENT.nothingOpen': 'Açık bir dosya yok.',
  'INVALID_ARGUMENT.example': '"{name}" adlı bir örnek yok. Mevcut örnekler: {allowed}.',
  'INVALID_ARGUMENT.panel': '"{name}" adlı bir panel yok. Mevcut paneller: {allowed}.',
  INVALID_RULE: '{key} için {value} değeri kullanılamaz.',
  'INVALID_RULE.key': 'Kurallarda "{key}" adlı bir anahtar yok. Geçerli anahtarlar: {allowed}.',
  'INVALID_RULE.choice': '{key} için "{value}" değeri kullanılamaz. Geçerli değerler: {allowed}.',
  'INVALID_RULE.range': '{key} için "{value}" değeri kullanılamaz. {min} ile {max} arasında bir tam sayı olmalıdır.',
  NO_SUCH_OBJECT: '{list}[{index}] yok: dosyada {size} tane var ve numaralar 0’dan başlar.',

  'LIMIT_EXCEEDED.file': '{size} baytlık dosya {limit:bytes} sınırını aşıyor.',
  'LIMIT_EXCEEDED.json': '{size} baytlık JSON {limit:bytes} sınırını aşıyor. GLB biçimi veriyi JSON’un dışında tutar.',
  'LIMIT_EXCEEDED.members': '{at} içinde {size} özellik var; sınır ise {limit}.',
  'LIMIT_EXCEEDED.depth': 'JSON’un iç içe geçme derinliği {limit} düzeylik sınırı aşıyor.',
  'LIMIT_EXCEEDED.objects': '{at} içinde en az {size} nesne var; sınır ise {limit}.',
  'LIMIT_EXCEEDED.reading':
    '{at} verisini okumak için {size} bayt gerekiyor; tek okuma için sınır {limit:bytes}. count değerini denetleyin veya bir seferde daha az satır okuyun.',
  'LIMIT_EXCEEDED.span':
    '{at} satırları {size} baytlık bir alana yayılıyor; tek okuma için sınır {limit:bytes}. Bir seferde daha az satır okuyun.',
  'LIMIT_EXCEEDED.view': '{at} için {size} bayt gerekiyor; kodu çözülmüş tek bir view için sınır {limit:bytes}.',
  'LIMIT_EXCEEDED.archive':
    'Arşiv, açıldığında {size} bayt tutacağını bildiriyor; sınır ise {limit:bytes}. Önce arşivden çıkarın. Gerçekte bu kadar büyük değilse arşiv yarım kalmış veya bozuktur.',
  'LIMIT_EXCEEDED.gzip':
    'gzip dosyası açıldığında, bildirdiği {size:bytes} boyutunun çok üzerine çıkıyor; {limit:bytes} sınırını aşabilir. Önce arşivden çıkarın.',
  'LIMIT_EXCEEDED.files': 'Klasör {limit} dosyalık sınırı aşıyor. Modelin kendi klasörünü açın.',
  OUT_OF_MEMORY:
    'Bellek yetersiz: {size:bytes} daha gerekiyor; {used:bytes} kullanımda, sınır ise {limit:bytes}. Diğer modelleri kapatın veya bir seferde daha az okuyun.',
  'OUT_OF_MEMORY.plain': 'Bellek yetersiz: dosya, WebAssembly’nin kullanabileceğinden fazlasını gerektiriyor.',
  NOT_CHECKED: '{at} değerleri denetlenmedi: veri tek seferde okunamayacak kadar büyük.',
  'NOT_CHECKED.shared': '{at} tümüyle denetlenmedi: accessor’larını çok fazla primitive paylaşıyor.',

  IO_ERROR: '{name} okunamadı.',
  'IO_ERROR.missing': '{owner} için {name} dosyası gerekiyor, ancak modelle birlikte verilmedi.',
  'IO_ERROR.outside':
    '{owner}, {name} dosyasına başvuruyor; bu dosya modelin klasörü dışında olduğu için okunmuyor. root seçeneğiyle (--root) daha üst bir klasöre izin verin.',
  'IO_ERROR.remote':
    '{owner} başka bir sitedeki dosyaya başvuruyor: {name}. Bu dosya siz istemeden indirilmez. İndirip modelle birlikte verin.',
  'IO_ERROR.notServed': '{owner} için {name} dosyası gerekiyor, ancak modelin bulunduğu yerden indirilemedi.',
  'IO_ERROR.redirected':
    '{owner} için {name} dosyası gerekiyor, ancak sunucu başka bir adrese yönlendiriyor ve siz istemeden oraya gidilmez.',
  'IO_ERROR.noFile': '{name} adlı bir dosya yok.',
  'IO_ERROR.unreadable':
    '{name} okunamadı ({reason}). Taşınmış, değiştirilmiş veya bu kullanıcının erişimine kapalı olabilir.',
  'IO_ERROR.changed': '{name} açıldıktan sonra değişti. Yeniden açın.',
  'IO_ERROR.address': '"{name}" geçerli bir adres değil.',
  'IO_ERROR.http': 'Sunucu {name} için HTTP {status} yanıtı verdi.',
  'IO_ERROR.network': '{name} için {host} sunucusuna ulaşılamadı. Adresi ve bağlantıyı denetleyin.',
  'IO_ERROR.networkOrCors':
    '{name} için {host} sunucusuna ulaşılamadı ya da sunucu, dosyalarını başka sitelerin okumasına izin vermiyor (CORS). Dosyayı indirip açın.',
  'IO_ERROR.redirects':
    '{name} adresinin yönlendirmeleri bir dosyaya varmıyor: döngüye giriyor ya da http(s) olmayan bir adrese gidiyor.',
  'IO_ERROR.interrupted': '{name} indirilirken bağlantı kesildi. Yeniden deneyin.',
  'IO_ERROR.insecure':
    'https ile açılan bir sayfa {name} dosyasını düz http üzerinden okuyamaz. https kullanın veya dosyayı indirip açın.',
  'IO_ERROR.cors':
    '{host}, dosyalarını başka sitelerin okumasına izin vermiyor (CORS: Access-Control-Allow-Origin göndermiyor). Dosyayı indirip açın.',
  'IO_ERROR.packed':
    '{owner} için {name} dosyası gerekiyor. Dosya ZIP içinde, ama açılamıyor: parolalı ya da Deflate ile sıkıştırılmamış.',
  'ARCHIVE_DAMAGED.zip': '{name} adlı ZIP arşivi açılamıyor ({reason}). Yarım kalmış olabilir.',
  'ARCHIVE_DAMAGED.password': '{name} parola korumalı. Önce arşivi açın, sonra içindekini verin.',
  'ARCHIVE_DAMAGED.method':
    '{name} içindeki {member}, {method} numaralı yöntemle sıkıştırılmış; burada yalnızca Deflate açılır. Önce arşivi açın.',
  'ARCHIVE_DAMAGED.checksum':
    '{name} adlı ZIP arşivi bozuk: {member} sağlama toplamıyla (CRC-32) uyuşmuyor, yani arşive konan dosyayla aynı değil. Arşivi yeniden edinin.',
  'ARCHIVE_DAMAGED.gzip': '{name} adlı gzip dosyası açılamıyor. Dosya yarım kalmış veya bozuk.',
  NO_MODEL: 'Bu dosyaların hiçbiri glTF modeli değil: {names}.',
  'NO_MODEL.empty': 'Burada açılacak dosya yok.',
  SEVERAL_MODELS: 'Seçebileceğiniz {size} model var: {names}.',
  'SEVERAL_MODELS.choose': '"{choose}" adında bir model yok; yalnızca şunlar var: {names}.',

  GLB_INVALID_MAGIC: `${notGltf} ne "glTF" ne de JSON ile başlıyor. Bir .bin dosyasıysa .gltf dosyasıyla birlikte açın.`,
  'GLB_INVALID_MAGIC.text': `${notGltf} ne "glTF" ne de bir JSON nesnesiyle başlayan bir metin.`,
  'GLB_INVALID_MAGIC.empty': 'Dosyada yalnızca boşluk karakterleri var.',
  'GLB_INVALID_MAGIC.lfs':
    'Bu, modelin kendisi değil, bir Git LFS işaretçisi. "git lfs pull" komutunu çalıştırın veya ham dosyayı indirin.',
  'GLB_INVALID_MAGIC.html':
    'Bu bir model değil, HTML sayfası: dosyayı gösteren sayfa ya da bir hata sayfası kaydedilmiş. Sitenin ham dosya (raw) veya indirme bağlantısını kullanın.',
  'GLB_INVALID_MAGIC.xml': `${notGltf} bir XML belgesi; COLLADA veya bir sunucunun hata iletisi olabilir.`,
  'GLB_INVALID_MAGIC.png': `${notGltf} bir PNG görseli.`,
  'GLB_INVALID_MAGIC.jpeg': `${notGltf} bir JPEG görseli.`,
  'GLB_INVALID_MAGIC.webp': `${notGltf} bir WebP görseli.`,
  'GLB_INVALID_MAGIC.ktx2': `${notGltf} bir KTX2 dokusu.`,
  'GLB_INVALID_MAGIC.pdf': `${notGltf} bir PDF belgesi.`,
  'GLB_INVALID_MAGIC.fbx': `${notGltf} bir FBX modeli. ${convert}`,
  'GLB_INVALID_MAGIC.obj': `${notGltf} bir Wavefront OBJ modeli. ${convert}`,
  'GLB_INVALID_MAGIC.stl': `${notGltf} bir STL modeli. ${convert}`,
  'GLB_INVALID_MAGIC.ply': `${notGltf} bir PLY modeli. ${convert}`,
  'GLB_INVALID_MAGIC.usd': `${notGltf} bir USD sahnesi. ${convert}`,
  'GLB_INVALID_MAGIC.blend': `${notGltf} bir Blender projesi. ${convert}`,
  'GLB_INVALID_MAGIC.draco': `${notGltf} yalın bir Draco akışı. Bir .bin dosyasıysa .gltf dosyasıyla birlikte açın.`,
  'GLB_INVALID_MAGIC.tiles': `${notGltf} bir 3D Tiles karosu. Önce içindeki GLB’yi çıkarın.`,
  'GLB_INVALID_MAGIC.archive': `${notGltf} bir RAR, 7z veya tar arşivi. Önce arşivden çıkarın; yalnızca ZIP ve gzip doğrudan açılır.`,
  'GLB_INVALID_MAGIC.zip': nested,
  'GLB_INVALID_MAGIC.gzip': nested,
  'NOT_GLTF.tileset': `${notGltf} bir 3D Tiles tileset’i. Listelediği GLB dosyalarından birini açın.`,
  'UNDEFINED_PROPERTY.asset': `${notGltf} JSON biçiminde, ancak içinde "asset", mesh veya buffer yok.`,
  'TYPE_MISMATCH.root': `${notGltf} içindeki JSON bir nesne değil.`,
  UNKNOWN_ASSET_MAJOR_VERSION: 'Dosya glTF {version} olduğunu bildiriyor. 2.0 olarak okunuyor.',
  'UNKNOWN_ASSET_MAJOR_VERSION.one':
    'Bu bir glTF 1.0 dosyası; biçimi 2.0’dan farklıdır. Önce gltf-pipeline gibi bir araçla yükseltin.',

  GLB_INVALID_VERSION:
    'GLB başlığındaki sürüm {version}; yalnızca 2. ve 3. sürümler okunabilir. Sayı anlamsızsa dosya bozulmuştur; örneğin metin olarak kaydedilmiş olabilir.',
  'GLB_INVALID_VERSION.encoding':
    'GLB başlığındaki sürüm 3 ve {offset}. bayttaki chunk okunamayan bir kodlamada. Dosya sürüm 2 olacaksa başlığı yanlış.',
  'GLB_INVALID_VERSION.noJson': 'GLB başlığındaki sürüm 3, ancak o sürümün düzeninde bir JSON chunk’ı yok.',
  'GLB_UNEXPECTED_END_OF_HEADER.foreign': 'Bu bir glTF dosyası değil: yalnızca {size} bayt.',
  'GLB_UNEXPECTED_END_OF_HEADER.three': 'Dosya yarım kalmış: {size} baytı var, oysa GLB sürüm 3 başlığı 16 bayttır.',
  'LIMIT_EXCEEDED.chunks': 'GLB’deki chunk sayısı {limit} sınırını aşıyor.',
  UNKNOWN_ASSET_MINOR_VERSION:
    'Dosya glTF {version} sürümünde olduğunu bildiriyor; buradaki denetimler ise 2.0’a göre. 2.0’ın biçim kısıtları ona uygulanmıyor.',
  'GLB_INVALID_VERSION.one':
    'Bu bir ikili glTF 1.0 dosyası (GLB sürüm 1); biçimi 2.0’dan farklıdır. Önce gltf-pipeline gibi bir araçla yükseltin.',
  GLB_UNEXPECTED_END_OF_HEADER: 'Dosya yarım kalmış: boyutu {size} bayt, oysa GLB başlığı 12 bayt tutar.',
  'GLB_UNEXPECTED_END_OF_HEADER.empty': 'Dosya boş (0 bayt). İndirme veya dışa aktarma tamamlanmamış.',
  GLB_UNEXPECTED_END_OF_CHUNK_HEADER:
    'Dosya yarım kalmış: {size} numaralı baytta bitiyor, oysa {offset} numaralı bayttaki chunk başlığı 8 bayt tutar.',
  GLB_UNEXPECTED_END_OF_CHUNK_DATA:
    'Dosya yarım kalmış: {chunk} chunk’ı {offset} + 8 + {length} = {end} numaralı baytta bitmeliydi, ancak dosya {size} bayt. İndirme veya kopyalama büyük olasılıkla tamamlanmamış.',
  GLB_LENGTH_TOO_SMALL:
    'GLB başlığı dosya uzunluğunu {declared} olarak veriyor; başlığın kendi 12 baytından sonra yer kalmıyor.',
  GLB_LENGTH_MISMATCH: 'GLB başlığı dosya uzunluğunu {declared} bayt olarak veriyor, ancak dosya {size} bayt.',
  'GLB_LENGTH_MISMATCH.utf8':
    'Dosya UTF-8 metin gibi işlenmiş; ikili olarak yeniden alınmalı. 7F üstündeki baytlar EF BF BD olmuş ve bu geri alınamaz.',
  GLB_EXTRA_DATA: 'GLB’nin bildirilen sonundan (bayt {offset}) sonra {extra} bayt daha var.',
  GLB_CHUNK_LENGTH_UNALIGNED:
    '{offset} numaralı bayttaki {chunk} chunk’ı {length} bayt; bu, 4’ün katı değil. Dolgusu eksik.',
  GLB_CHUNK_TOO_BIG:
    '{chunk} chunk’ı {offset} + 8 + {length} = {end} numaralı baytta bitiyor ve GLB başlığında bildirilen {declared} baytı aşıyor.',
  GLB_UNEXPECTED_FIRST_CHUNK: 'Bir GLB’nin ilk chunk’ı JSON olmalıdır; bu dosyada öyle değil.',
  GLB_UNEXPECTED_BIN_CHUNK: '{offset} numaralı bayttaki BIN chunk’ı ikinci sırada, JSON’un hemen ardından gelmelidir.',
  GLB_DUPLICATE_CHUNK: '{offset} numaralı baytta ikinci bir {chunk} chunk’ı var. Yalnızca ilki okunur.',
  GLB_EMPTY_CHUNK: '{offset} numaralı bayttaki JSON chunk’ı boş.',
  GLB_EMPTY_BIN_CHUNK: '{offset} numaralı bayttaki BIN chunk’ı boş; dosyaya hiç yazılmamalıydı.',
  GLB_UNKNOWN_CHUNK_TYPE: '{offset} numaralı bayttaki chunk ne JSON ne de BIN; bu yüzden atlanıyor.',

  INVALID_JSON: 'JSON bozuk: satır {line}, sütun {column}, şunun yakınında: {near}',
  'INVALID_JSON.ended': 'JSON yarım kalmış: satır {line}, sütun {column} konumunda, şundan sonra bitiyor: {near}',
  'INVALID_JSON.bom':
    'JSON bir bayt sırası işaretiyle (BOM) başlıyor. glTF bunun kullanılmamasını önerir; Khronos doğrulayıcısı ve bazı loader’lar da reddeder. BOM’suz UTF-8 olarak kaydedin.',
  'INVALID_JSON.utf16':
    'JSON, UTF-16 ile kodlanmış. glTF, UTF-8 kullanılmasını önerir; çoğu loader da başka kodlama okumaz.',
  'INVALID_JSON.latin1': 'JSON geçerli UTF-8 olmadığı için Latin-1 olarak okundu. Adlar yanlış görünebilir.',
  'INVALID_JSON.nul':
    'JSON’da dolgu olarak sıfır baytları kullanılmış. glTF’de dolgu boşlukla yapılır; bazı loader’lar bu dosyayı reddeder.',
  UNDEFINED_PROPERTY: '{at} içinde zorunlu "{name}" alanı eksik.',
  UNSATISFIED_DEPENDENCY: '{owner} içinde byteOffset var, ancak bu offset’in uygulanacağı bir bufferView yok.',
  UNUSABLE_VALUE: '{at} değeri {value}; bu değerle hiçbir şey okunamaz.',
  UNRESOLVED_REFERENCE: '{at} değeri {value}, ancak seçilebilecek yalnızca {size} öğe var ve numaralar 0’dan başlar.',
  'UNRESOLVED_REFERENCE.plain': '{at} değeri {value}; dosyada bunun bir karşılığı yok.',
  INVALID_INDEX: '{at} değeri {value}, ancak index negatif olamaz. "Yok" demek için alanı hiç yazmayın.',
  'TYPE_MISMATCH.integer': '{at} değeri {value}, ancak tam sayı olmalıdır.',
  'TYPE_MISMATCH.number': '{at} değeri {value}, ancak sayı olmalıdır.',
  'TYPE_MISMATCH.boolean': '{at} değeri {value}, ancak true veya false olmalıdır.',
  'TYPE_MISMATCH.string': '{at} değeri {value}, ancak string olmalıdır.',
  'TYPE_MISMATCH.array': '{at} değeri {value}, ancak dizi olmalıdır.',
  'TYPE_MISMATCH.object': '{at} değeri {value}, ancak nesne olmalıdır.',
  'ARRAY_TYPE_MISMATCH.number': '{at} içinde {value} var, ancak yalnızca sayı bulunabilir.',
  'ARRAY_TYPE_MISMATCH.object': '{at} içinde {value} var, ancak yalnızca nesne bulunabilir.',
  'ARRAY_TYPE_MISMATCH.integer':
    '{at} içinde {value} var, ancak accessor {type} türünde olduğu için yalnızca tam sayı bulunabilir.',
  INVALID_GL_VALUE: '{at} içinde {value} var; {type} türü bu değeri tutamaz.',
  ARRAY_LENGTH_NOT_IN_LIST: '{at} içinde {size} sayı var, ancak {expected} tane olmalıdır.',
  EMPTY_ENTITY: '{at} boş. glTF’ye göre ya doldurulmalı ya da hiç yazılmamalıdır.',
  VALUE_NOT_IN_RANGE: '{at} değeri {value}, ancak {min} ile {max} arasında olmalıdır.',
  'VALUE_NOT_IN_RANGE.min': '{at} değeri {value}, ancak en az {min} olmalıdır.',
  VALUE_NOT_IN_LIST: '{at} değeri {value}; glTF 2.0 burada böyle bir değer tanımlamaz.',
  VALUE_MULTIPLE_OF: '{at} değeri {stride}, ancak 4’ün katı olmalıdır.',
  NON_REQUIRED_EXTENSION:
    '{name}, extensionsRequired içinde de listelenmelidir: bunu desteklemeyen bir loader dosyayı yanlış okur.',
  UNDECLARED_EXTENSION:
    '{owner}, extensionsUsed içinde olmayan {name} uzantısını kullanıyor. Bir loader bunu yok sayabilir.',
  UNUSED_EXTENSION_REQUIRED: '{name}, extensionsRequired içinde var, ancak extensionsUsed içinde yok.',
  DUPLICATE_ELEMENTS: '{at}, yalnızca bir kez listelenebilecek {value} değerini yineliyor.',
  'UNSATISFIED_DEPENDENCY.mesh': '{at} için aynı node’da bir mesh gerekir.',
  ROTATION_NON_UNIT: '{at} uzunluğu 1 değil, {length}; döndürdüğü şeyi ölçekler ya da çarpıtır.',
  NODE_MATRIX_TRS:
    '{owner} içinde hem matrix hem de translation, rotation ya da scale var. Hangisinin kullanılacağı loader’a göre değişir.',
  NODE_MATRIX_NON_TRS: '{at}, öteleme, dönme ve ölçek olarak ayrıştırılamıyor.',
  'hint.rowMajor': 'Ötelemesi son satırda; demek ki satır satır yazılmış. glTF matrisleri sütun sütun yazılır.',
  NODE_WEIGHTS_INVALID: '{at} içinde {weights} ağırlık var, ancak mesh’inde {targets} morph hedefi var.',
  NODE_SKIN_WITH_NON_SKINNED_MESH:
    '{at} bir skin kullanıyor, ancak meshes[{mesh}] içinde JOINTS_0 ve WEIGHTS_0 olmayan bir primitive var.',
  NODE_SKINNED_MESH_WITHOUT_SKIN:
    '{at} skin kullanmıyor, oysa meshes[{mesh}] içinde joint’ler ve ağırlıklar var. Hiçbir joint’i izlemeyecek.',
  NODE_SKIN_NO_SCENE: '{at}, skins[{skin}] joint’lerini içermeyen bir sahnede.',
  SKIN_NO_COMMON_ROOT: '{at} tek bir kök node’un altında değil.',
  SKIN_SKELETON_INVALID: '{at} değeri nodes[{node}]; bu node, skin’in bütün joint’lerinin üstünde değil.',
  SCENE_NON_ROOT_NODE:
    '{at} değeri nodes[{node}]; bu node kök değil, nodes[{parent}] altında. Loader’lar onu iki kez ya da üst node’un dönüşümü olmadan çizer.',
  ANIMATION_CHANNEL_TARGET_NODE_MATRIX:
    '{at}, matrisi olan nodes[{node}] için {path} değerini canlandırıyor. Canlandırılan bir node translation, rotation ve scale kullanmalıdır.',
  ANIMATION_CHANNEL_TARGET_NODE_WEIGHTS_NO_MORPHS:
    '{at}, morph hedefi olmayan nodes[{node}] için ağırlıkları canlandırıyor.',
  ANIMATION_DUPLICATE_TARGETS:
    '{at}, nodes[{node}] için {path} değerini canlandırıyor; aynı animasyonun sonraki bir kanalı da öyle.',
  ANIMATION_SAMPLER_INPUT_ACCESSOR_TOO_FEW_ELEMENTS:
    '{at} içinde {rows} anahtar kare var; CUBICSPLINE en az {expected} tane gerektirir.',
  NODE_LOOP: '{at} kendi üst node’ları arasında yer alıyor. Döngü kesildi.',
  NODE_PARENT_OVERRIDE: '{at} içinde nodes[{node}] listeleniyor, ancak bu node zaten nodes[{parent}] altında.',

  INVALID_URI: '{at} geçerli bir URI değil: {uri}',
  'INVALID_URI.base64': '{at} geçerli base64 değil: hata {offset} numaralı karakterde.',
  NON_RELATIVE_URI: '{at} göreli değil ({uri}); model taşındığında verisini bulamaz.',
  URI_GLB: '{owner} bir URI içeriyor; yani bu GLB verisinin tamamını BIN chunk’ında tutmuyor.',
  DATA_URI_GLB: '{owner}, GLB içinde bir data URI; BIN chunk’ında kaplayacağından üçte bir daha fazla yer kaplıyor.',
  URI_BACKSLASH: '{at} ters eğik çizgi içeriyor ({uri}). URI’de klasörler "/" ile ayrılır.',
  URI_UNESCAPED: '{at} kodlanmamış boşluk içeriyor ({uri}). URI’de boşluk %20 olarak yazılır.',
  URI_INEXACT:
    '{at} değeri {uri}, ancak bulunan dosya {found}. Bir sunucu veya başka bir sistem bu ikisini eşleştirmez.',
  BUFFER_DATA_URI_MIME_TYPE_INVALID:
    '{at} için medya türü "{type}". Tür, application/octet-stream veya application/gltf-buffer olmalıdır.',
  BUFFER_MISSING_GLB_DATA: '{at} URI içermediğine göre GLB’nin BIN chunk’ı olmalı, ancak dosyada BIN chunk’ı yok.',
  NO_BUFFER_DATA: '{at} URI içermiyor, bir GLB’nin BIN chunk’ı da değil; bu yüzden okunacak baytı yok.',
  BUFFER_BYTE_LENGTH_MISMATCH:
    '{at} için {declared} bayt bildirilmiş, ancak yalnızca {size} bayt var: {missing} bayt eksik. Veri yarım kalmış veya başka bir dışa aktarıma ait.',
  BUFFER_GLB_CHUNK_TOO_BIG:
    '{at} için {declared} bayt bildirilmiş, ancak BIN chunk’ı {size} bayt: fark, dolguyla açıklanamayacak kadar büyük.',
  DATA_CUT_SHORT:
    '{at} için ilk {offset} + {length} = {end} bayt gerekiyor, ancak buffers[{buffer}] yalnızca {size} bayt.',
  BUFFER_VIEW_TOO_LONG:
    '{owner}, buffers[{buffer}] içine sığmıyor: {offset} + {length} = {end} numaralı baytta bitiyor, buffer ise {size} bayt.',
  BUFFER_VIEW_TOO_BIG_BYTE_STRIDE:
    '{owner} için byteStride ({stride}), byteLength değerinin tamamından ({length}) büyük.',
  BUFFER_VIEW_INVALID_BYTE_STRIDE:
    '{at}: index veya sparse verisi tutan bir view bitişik dizilir ve byteStride ({stride}) içeremez.',
  BUFFER_VIEW_TARGET_OVERRIDE:
    '{at}, bufferViews[{view}] öğesini {now:word} için kullanıyor, ancak bu view {was:word} için ayrılmış. Bir view tek bir amaçla kullanılır.',

  ACCESSOR_TOO_LONG:
    '{who}, bufferViews[{view}] sınırını {over} bayt aşıyor. byteStride {stride} iken {rows} adet {format} için {offset} + {steps} × {stride} + {size} = {end} bayt gerekir; view ise {length} bayt.',
  'hint.packed':
    '{room} tam olarak {rows} × {packed} ediyor; veri bitişik dizilmiş görünüyor: byteStride için {packed} değerini deneyin.',
  'hint.countIsBytes':
    'count, bayt sayısına eşit; oysa eleman sayısını vermelidir: count için {fits} değerini deneyin.',
  'hint.countIsComponents':
    'count, bileşen sayısına benziyor; oysa eleman sayısını vermelidir: count için {fits} değerini deneyin.',
  'hint.narrower': 'Bunun tam yarısı mevcut: bileşenler bildirilenin yarısı genişliğinde olabilir.',
  'hint.fits': '{fits} tanesi sığar.',
  ACCESSOR_SMALL_BYTESTRIDE:
    '{who} {format} biçiminde ve her satırı {size} bayt, ancak view’un byteStride değeri {stride}; bu yüzden satırlar üst üste biniyor.',
  ACCESSOR_OFFSET_ALIGNMENT: '{at} değeri {offset}; bu, bileşen boyutunun ({size}) katı değil.',
  ACCESSOR_TOTAL_OFFSET_ALIGNMENT:
    '{at}, buffer’ının {base} + {offset} = {total} numaralı baytında başlıyor; bu, bileşen boyutunun ({size}) katı değil. Büyük olasılıkla öncesindeki dolgu eksik.',
  ACCESSOR_MATRIX_ALIGNMENT: '{at} değeri {offset}, ancak bir matris 4’ün katı olan bir konumda başlamalıdır.',
  ACCESSOR_NORMALIZED_INVALID:
    '{who} normalized olarak işaretli, ancak yalnızca 8 ve 16 bitlik tam sayılar normalize edilebilir.',
  ACCESSOR_USAGE_OVERRIDE:
    '{at}, accessors[{accessor}] öğesini {now:word} için kullanıyor, ancak bu accessor zaten {was:word} için kullanılıyor.',
  ACCESSOR_SPARSE_COUNT_OUT_OF_RANGE: '{who} içinde {replaced} satır değiştiriliyor, ancak yalnızca {rows} satır var.',
  ACCESSOR_SPARSE_INDEX_OOB:
    '{who}: {row} numaralı sparse index, {value} numaralı satırı gösteriyor, ancak yalnızca {other} satır var.',
  ACCESSOR_SPARSE_INDICES_NON_INCREASING:
    '{who}: {row} numaralı sparse index’in değeri {value}, öncekinin değeri ise {other}. Her biri öncekinden büyük olmalıdır.',
  ACCESSOR_INVALID_FLOAT:
    '{who} içinde NaN veya sonsuz olan {count} değer var; {row} numaralı satırdaki değer: {value}.',
  ACCESSOR_MIN_MISMATCH: '{at} değeri {declared:exact}, ancak en küçük değer {actual:exact}.',
  ACCESSOR_MAX_MISMATCH: '{at} değeri {declared:exact}, ancak en büyük değer {actual:exact}.',
  'hint.rawBounds': 'Sınırlar, saklanan tam sayıların normalize edilmeden önceki değerlerine göre verilir.',
  ACCESSOR_ELEMENT_OUT_OF_MIN_BOUND:
    '{count} değer {at} sınırının ({other:exact}) altında; {row} numaralı satırdaki değer: {value:exact}.',
  ACCESSOR_ELEMENT_OUT_OF_MAX_BOUND:
    '{count} değer {at} sınırının ({other:exact}) üstünde; {row} numaralı satırdaki değer: {value:exact}.',
  ACCESSOR_INDEX_OOB:
    '{who} içinde son vertex’in ötesini gösteren {count} index var; {row} numaralı satırın değeri {value}, vertex sayısı ise {other}.',
  ACCESSOR_INDEX_PRIMITIVE_RESTART:
    '{who}: {row} numaralı satırın değeri {value}; bu, türünün en büyük değeridir ve GPU’lar bunu "restart" olarak yorumlar. Daha geniş bir tür kullanın.',
  ACCESSOR_INDEX_TRIANGLE_DEGENERATE:
    '{who} içinde aynı vertex’i yineleyen {count} üçgen var; ilki {row} numaralı satırda.',
  ACCESSOR_VECTOR3_NON_UNIT:
    '{who} içinde uzunluğu 1 olmayan {count} vektör var; {row} numaralı satırdakinin uzunluğu: {value}.',
  ACCESSOR_INVALID_SIGN:
    '{who} içinde w değeri 1 veya -1 olmayan {count} tangent var; {row} numaralı satırdaki değer: {value:exact}.',
  ACCESSOR_NON_CLAMPED:
    '{who} içinde 0 ile 1 aralığının dışında kalan {count} değer var; {row} numaralı satırdaki değer: {value:exact}.',
  ACCESSOR_INVALID_IBM:
    '{who}: her matrisin son satırı 0, 0, 0, 1 olmalıdır, ancak {row} numaralı matrisin {other} numaralı bileşeni {value:exact}. glTF matrisleri sütun sütun saklar.',
  ACCESSOR_JOINTS_INDEX_OOB:
    '{who}: {row} numaralı vertex, {value} numaralı joint’i gösteriyor, ancak skins[{skin}] içinde {other} joint var. JOINTS değerleri node listesine değil, skin’in listesine başvurur.',
  ACCESSOR_JOINTS_INDEX_DUPLICATE: '{who}: {row} numaralı vertex, {value} numaralı joint’e iki kez ağırlık veriyor.',
  ACCESSOR_JOINTS_USED_ZERO_WEIGHT:
    '{who}: {row} numaralı vertex, {value} numaralı joint’i 0 ağırlıkla kullanıyor. Kullanılmayan bir slot 0 numaralı joint’i göstermelidir.',
  ACCESSOR_WEIGHTS_NEGATIVE: '{who}: {row} numaralı vertex’te negatif bir ağırlık var: {value:exact}.',
  ACCESSOR_WEIGHTS_NON_NORMALIZED:
    '{who}: {count} vertex’in ağırlık toplamı 1 etmiyor; {row} numaralı vertex’teki toplam: {value:exact}.',
  ACCESSOR_ANIMATION_INPUT_NEGATIVE: '{who}: {row} numaralı anahtar karenin zamanı negatif: {value:exact}.',
  ACCESSOR_ANIMATION_INPUT_NON_INCREASING:
    '{who}: {row} numaralı anahtar karenin zamanı {value:exact} sn, öncekinin zamanı ise {other:exact} sn. Her biri öncekinden daha geç olmalıdır.',
  ACCESSOR_ANIMATION_SAMPLER_OUTPUT_NON_NORMALIZED_QUATERNION:
    '{who} içinde uzunluğu 1 olmayan {count} rotasyon var; {row} numaralı satırdakinin uzunluğu: {value}.',

  MESH_INVALID_WEIGHTS_COUNT: '{at} içinde {targets} morph target için {weights} ağırlık var.',
  MESH_PRIMITIVES_UNEQUAL_TARGETS_COUNT:
    '{at}: burada {targets}, mesh’in ilk primitive’inde ise {expected} morph target var. Hepsinde sayı aynı olmalıdır.',
  MESH_PRIMITIVE_NO_POSITION: '{at} içinde POSITION olmadığı için çizilecek bir şey yok.',
  MESH_PRIMITIVE_TANGENT_WITHOUT_NORMAL: 'Primitive’de NORMAL olmadığı için {at} yok sayılıyor.',
  MESH_PRIMITIVE_INVALID_ATTRIBUTE:
    '{at}: glTF burada "{name}" adlı bir attribute tanımlamaz. Özel adlar "_" ile başlamalıdır.',
  MESH_PRIMITIVE_INDEXED_SEMANTIC_CONTINUITY:
    '{at} içindeki son set {name}_{last}, ancak gereken {expected} setten yalnızca {sets} tanesi var. Setler 0’dan başlayarak, atlamadan numaralanır.',
  MESH_PRIMITIVE_JOINTS_WEIGHTS_MISMATCH:
    '{at} içinde {joints} JOINTS seti ve {weights} WEIGHTS seti var. Bunlar çiftler hâlinde bulunmalıdır.',
  MESH_PRIMITIVE_POSITION_ACCESSOR_WITHOUT_BOUNDS: needsBounds,
  MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_INVALID_FORMAT: wrongFormat,
  'hint.normalized': 'Büyük olasılıkla yalnızca "normalized": true eksik.',
  MESH_PRIMITIVE_INDICES_ACCESSOR_INVALID_FORMAT: wrongFormat,
  MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_UNSIGNED_INT: '{at} u32 türünde; bu tür yalnızca index’lerde kullanılabilir.',
  MESH_PRIMITIVE_ACCESSOR_UNALIGNED:
    '{who} için byteOffset {offset}, ancak bir vertex attribute’u 4’ün katı olan bir konumda başlamalıdır.',
  'MESH_PRIMITIVE_ACCESSOR_UNALIGNED.stride':
    '{who} {format} biçiminde ve {size} bayt aralıkla bitişik dizilmiş, ancak vertex attribute satırları 4’ün katlarında başlamalıdır: byteStride {stride} olacak şekilde dolgu ekleyin.',
  MESH_PRIMITIVE_ACCESSOR_WITHOUT_BYTESTRIDE:
    '{who} ile accessors[{other}], bufferViews[{view}] öğesini paylaşıyor; bu yüzden view’da byteStride bulunmalıdır. İkisi interleaved ise byteStride olmadan ikisi de yanlış okunur.',
  MESH_PRIMITIVE_INDICES_ACCESSOR_WITH_BYTESTRIDE: strided,
  MESH_PRIMITIVE_UNEQUAL_ACCESSOR_COUNT:
    '{at} içinde {rows}, {other} içinde ise {expected} satır var. Her attribute’ta vertex başına bir satır bulunur.',
  MESH_PRIMITIVE_INCOMPATIBLE_MODE:
    '{at}, {mode} modunda {rows} vertex çiziyor; bu modda vertex sayısı {corners} sayısının katı olmalıdır.',
  'MESH_PRIMITIVE_INCOMPATIBLE_MODE.few':
    '{at}, {mode} modunda {rows} vertex çiziyor; bu mod en az {corners} vertex gerektirir.',
  MESH_PRIMITIVE_MORPH_TARGET_NO_BASE_ACCESSOR: '{at}, primitive’de bulunmayan {name} attribute’una morph uyguluyor.',
  MESH_PRIMITIVE_MORPH_TARGET_INVALID_ATTRIBUTE_COUNT:
    '{at} içinde {rows}, morph uyguladığı attribute’ta ise {expected} satır var.',
  MESH_PRIMITIVE_TOO_FEW_TEXCOORDS:
    '{at} içindeki bir doku TEXCOORD_{set} gerektiriyor, ancak primitive’de bu attribute yok.',
  MESH_PRIMITIVE_GENERATED_TANGENT_SPACE:
    '{at} bir normal map içeriyor, ancak primitive’de NORMAL veya TANGENT eksik. Her görüntüleyici bunları kendine göre üretir.',
  MESH_PRIMITIVE_NO_TANGENT_SPACE:
    '{at} tangent gerektiriyor, ancak primitive’de NORMAL veya TANGENT eksik; bunları türetmek için esas alınacak bir normal map de yok.',

  SKIN_IBM_INVALID_FORMAT: wrongFormat,
  SKIN_IBM_ACCESSOR_WITH_BYTESTRIDE: strided,
  INVALID_IBM_ACCESSOR_COUNT: '{at} içinde {expected} joint için {rows} matris var.',
  ANIMATION_SAMPLER_ACCESSOR_WITH_BYTESTRIDE: strided,
  ANIMATION_SAMPLER_INPUT_ACCESSOR_INVALID_FORMAT: wrongFormat,
  ANIMATION_SAMPLER_INPUT_ACCESSOR_WITHOUT_BOUNDS: needsBounds,
  ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_FORMAT:
    '{at} çıktısı {format} biçiminde, ancak bu path için geçerli biçimler şunlar: {allowed}.',
  ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_COUNT:
    '{at} çıktısında {rows} satır var, ancak anahtar kareleri {expected} satır gerektiriyor.',
  INSTANCE_ACCESSOR_INVALID_FORMAT: wrongFormat,
  INSTANCE_UNEQUAL_ACCESSOR_COUNT: '{at} içinde {rows}, node’un ilk instance attribute’unda ise {expected} satır var.',

  MESHOPT_INVALID_BYTE_STRIDE: '{at} değeri {stride}, ancak meshopt’ta {name} için geçerli değerler şunlar: {wanted}.',
  MESHOPT_INVALID_COUNT: '{at} değeri {rows}, ancak TRIANGLES için 3’ün katı olmalıdır.',
  MESHOPT_INVALID_FILTER: '{at} değeri {filter}, ancak {mode} modunda filtre kullanılamaz.',
  MESHOPT_LENGTH_MISMATCH:
    '{owner} çözüldüğünde {rows} × {stride} = {decoded} bayt ediyor, ancak byteLength değeri {length}.',
  MESHOPT_STRIDE_MISMATCH:
    '{at} değeri {own}, meshopt uzantısındaki değer ise {stride}. EXT_meshopt_compression kullanılırken ikisi aynı olmalıdır.',
  MESHOPT_BOTH_EXTENSIONS: '{owner} hem EXT hem de KHR meshopt uzantısını içeriyor. KHR olanı okunuyor.',
  MESHOPT_FALLBACK_MISUSED:
    '{at}, buffers[{buffer}] öğesini gösteriyor; bu buffer fallback olarak işaretli olduğu için sıkıştırılmış bayt içeremez.',
  MESHOPT_NEEDS_KHR:
    '{owner}, sürüm 1 meshopt akışı içeriyor (ilk bayt 0xa1); bunun için KHR_meshopt_compression gerekir. Eski kod çözücüler bu akışı reddeder.',
  'MESHOPT_NEEDS_KHR.filter': '{owner}, COLOR filtresini kullanıyor; bunun için KHR_meshopt_compression gerekir.',
  'MESHOPT_DECODE_FAILED.header':
    '{owner} çözülemiyor: bir meshopt {mode} akışı {byte:hex} ile başlayamaz. Büyük olasılıkla byteOffset veya mode yanlış.',
  'MESHOPT_DECODE_FAILED.short':
    '{owner} çözülemiyor: {length} baytlık meshopt verisi, {stride} baytlık {rows} satır üretilmeden tükeniyor. Akış bozuk ya da byteLength veya count yanlış.',
  'MESHOPT_DECODE_FAILED.long':
    '{owner} çözülemiyor: {stride} baytlık {rows} satır, {length} baytlık meshopt verisiyle aynı yerde bitmiyor. Akış bozuk ya da byteLength, count veya byteStride yanlış.',
  DRACO_DECODE_FAILED:
    '{at}: bufferViews[{view}] içindeki {length} bayt, Draco mesh’i olarak çözülemiyor. Akış bozuk veya yarım kalmış.',
  'DRACO_DECODE_FAILED.header':
    '{at}: bufferViews[{view}], "DRACO" ile başlamıyor. Büyük olasılıkla byteOffset yanlış.',
  'DRACO_DECODE_FAILED.id':
    '{at}, Draco akışındaki {id} kimlikli attribute olmalıydı, ancak akışta bu kimlikte bir attribute yok.',
  'DRACO_DECODE_FAILED.convert': '{at} {format} biçiminde, ancak Draco akışında bu türün tutamayacağı değerler var.',
  DRACO_ATTRIBUTE_UNUSED:
    '{at}: {name} Draco uzantısında listeleniyor, ancak primitive’in attribute’ları arasında yok.',
  DRACO_COUNT_MISMATCH:
    '{who} için {declared} satır bildirilmiş, ancak Draco akışı çözüldüğünde {rows} satır çıkıyor. Loader, dizilerini akışa göre boyutlandırmalıdır.',
  DRACO_COMPONENT_TYPE_MISMATCH:
    '{who} {declared} olarak bildirilmiş, ancak Draco akışında float’lar var. Dönüştürülünce değerlerini yitiriyorlar.',
  DRACO_INVALID_MODE: '{at} değeri {mode}, ancak Draco yalnızca üçgenlere (4) ve üçgen şeritlerine (5) izin verir.',
  'hint.fallback': 'Bu, Draco desteği olmayan loader’ların okuduğu sıkıştırılmamış yedekte.',
  'URI_INEXACT.size':
    '{at} değeri {uri}, ancak yerine {found} kullanıldı. Eldeki dosyalardan yalnızca onun boyutu bu buffer’ın byteLength değerine eşit.',
  'INVALID_ARGUMENT.mend': '"{value}" adlı bir düzeltme yok. Olanlar: {allowed}.',
  DRACO_TYPE_MISMATCH: '{owner} {type} türünde, ancak Draco akışında satır başına {components} bileşen var.',
  DRACO_INDEX_TYPE_TOO_NARROW:
    '{who}, en fazla {max} değerini tutan {declared} türüyle bildirilmiş, ancak Draco akışında daha büyük index’ler var. {needed} olarak bildirin.',
  ROWS_MISSING: '{at} için bazı satırlar buffer’ın dışında kalıyor; geometrisi eksik. Hangileri olduğunu Check söyler.',
  'LIMIT_EXCEEDED.geometry': 'Sahnenin geometrisi, her örnek ayrı yazıldığında {limit:bytes} sınırını aşıyor.',
  'INVALID_ARGUMENT.finite': '{name} sonlu bir sayı olmalıdır; verilen değer: {value}.',
  'IO_ERROR.range': 'Dosyasının dışında kalan baytlar istendi.',
};
