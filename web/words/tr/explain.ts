const scaledOffset =
  '{shift:exact} bayt ileriden başlıyorsunuz: byteOffset bayt sayar, siz ise onu {size} baytlık bileşenlerin pointer’ına ya da index’ine ekliyorsunuz. {size} ile bölün.';
const countFromView =
  'Son satırdan ötesini, belki bufferView.byteLength içine sığan {yours} satırı okuyorsunuz; accessor.count değerini ({declared}) kullanın.';

export const explain = {
  NO_NUMBERS: 'Bu metinde sayı yok. Programınızın yazdırdığını yapıştırın: bir accessor’dan sekiz kadar satır.',
  'LIMIT_EXCEEDED.printed': 'Metin {limit:bytes} sınırını aşıyor. Sekiz kadar satır yeter.',
  'INVALID_ARGUMENT.printed': 'Yazdırılan şey bir metin ya da bir sayı listesi olmalıdır.',

  'TOO_FEW_NUMBERS.few':
    'Karar vermek için {numbers} sayı çok az. Daha fazlasını yapıştırın: satır numaralarıyla, art arda sekiz kadar satır.',
  'TOO_FEW_NUMBERS.zeros':
    'Sayıların hepsi sıfır; birçok hata bunu verir, hiç doldurulmamış bir buffer da. Sıfır olmayanlar çıkana dek daha çok satır yazdırın ve %g kullanın: %f çok küçük değerleri 0 gösterir.',
  'TOO_FEW_NUMBERS.alike':
    'Bütün satırlar aynı; bu, hataların çoğunu gizler. Farklı olanlar çıkana dek daha çok satır yapıştırın.',
  'TOO_FEW_NUMBERS.plain':
    'Bu sayılar rastlantıyla eşleşecek kadar sıradan. Satır numaralarıyla birlikte daha çok satır ya da basamak yapıştırın.',
  'TOO_FEW_NUMBERS.tail':
    'Yalnızca üç noktadan önceki sayılar bulundu. Arada atlamadan, art arda daha çok satır yapıştırın.',

  'NO_MATCH.any':
    'Bu dosyanın hiçbir okunuşu bu {numbers} sayıyı vermiyor. Başka bir dosyadan gelmiş ya da okunduktan sonra yeniden sıralanmış, canlandırılmış veya izdüşürülmüş olabilirler. Okur okumaz yazdırın.',
  'NO_MATCH.named':
    'accessors[{accessor}] hiçbir okunuşunda bu {numbers} sayıyı vermiyor. Başka bir accessor’dan veya dosyadan gelmiş ya da okunduktan sonra yeniden sıralanmış, canlandırılmış veya izdüşürülmüş olabilirler. Okur okumaz yazdırın.',
  SEARCH_CUT_SHORT:
    'Bu büyüklükte bir dosyada en seyrek hata birleşimleri denenmedi. Accessor’ı belirtmek ve 0. satırdan yazdırmak aramayı daraltır.',
  ONLY_AN_EXCERPT: 'Bu bir alıntı; satırlar, alıntının dışarıda bıraktığı bölümde olabilir.',

  'NUMBERS_RIGHT.sure':
    'Sayılarınız doğru: {who} içinde {first}. satırdan başlayan {rows} satır, dosyanın bildirdiği gibi okunmuş.',
  'NUMBERS_RIGHT.maybe': 'Dosyanın bildirdiği gibi okunan {who} ile {first}. satırdan başlayarak uyuşuyorlar.',
  'NUMBERS_MISREAD.sure': 'Sayılarınız, {first}. satırdan başlayarak yanlış okunmuş {who}.',
  'NUMBERS_MISREAD.maybe': 'Hata şuysa, {who} ile {first}. satırdan başlayarak uyuşuyorlar:',

  'SLIP_STRIDE.stride-ignored':
    'Eleman boyutu kadar, {yours} bayt ilerliyorsunuz; bufferView.byteStride değerini ({declared}) kullanın.',
  'SLIP_STRIDE.stride-scaled':
    '{yours} bayt ilerliyorsunuz: byteStride ({declared}) bayt sayar, siz ise onu {size} baytlık bileşenlerin pointer’ına ya da index’ine ekliyorsunuz. {size} ile bölün.',
  'SLIP_STRIDE.stride-in-components':
    'Stride’ınız {yours} bayt, yani bileşen sayısı; bileşen boyutuyla ({size}) çarpın, {declared} olur.',
  'SLIP_STRIDE.packed':
    '{yours} bayt ilerliyorsunuz, oysa bu view’da byteStride yok; eleman boyutu ({declared}) kadar ilerleyin.',
  SLIP_STRIDE: '{yours} bayt ilerliyorsunuz; bufferView.byteStride değerini ({declared}) kullanın.',
  'SLIP_STRIDE.right': '{yours} baytlık stride’ınız kalabilir.',
  SLIP_COMPONENT_TYPE:
    'Her bileşeni {yourSize} baytlık {yours} olarak okuyorsunuz; accessor.componentType değerini kullanın: {code:exact}, yani {declaredSize} baytlık {declared}.',
  'SLIP_COMPONENT_TYPE.signed':
    'Bileşenleri işaretli {yours} olarak okuyorsunuz, büyük olanlar negatife dönüyor; accessor.componentType değerini kullanın: {code:exact}, yani {declared}.',
  'SLIP_COMPONENT_TYPE.unsigned':
    'Bileşenleri işaretsiz {yours} olarak okuyorsunuz, negatif olanlar büyüyor; accessor.componentType değerini kullanın: {code:exact}, yani {declared}.',
  SLIP_TYPE:
    'Her satırda {yours} bileşen alıyorsunuz; accessor.type değerini kullanın: {type}, yani {declared} bileşen.',
  'SLIP_NORMALIZED.normalized-ignored':
    'Saklanan tam sayıları olduğu gibi kullanıyorsunuz; accessor.normalized true olduğundan {divisor:exact} ile bölün.',
  'SLIP_NORMALIZED.normalized-always':
    'Tam sayıları {divisor:exact} ile bölüyorsunuz; accessor.normalized false olduğundan oldukları gibi kullanın.',
  SLIP_BYTE_ORDER: 'Big-endian bayt sırasıyla okuyorsunuz; glTF’nin tamamı little-endian’dır.',
  SLIP_PADDING:
    'Dolguyu yok sayıp matris sütunlarını {yours} bayt arayla alıyorsunuz; her sütun 4’ün katında başlar, {declared} bayt ilerleyin.',
  'SLIP_ORIGIN.view-offset-dropped':
    'Buffer’ın başından sayıyorsunuz; bufferView.byteOffset değerini ({view:exact}) ekleyin.',
  'SLIP_ORIGIN.offset-from-file':
    'Offset’leri dosyanın başından sayıyorsunuz; BIN chunk’ının verisinden önce gelen {header:exact} baytlık GLB başlıklarını ve JSON’u ekleyin.',
  'SLIP_OFFSET.accessor-offset-dropped':
    'View’un başından başlıyorsunuz; accessor.byteOffset değerini ({declared:exact}) ekleyin.',
  'SLIP_OFFSET.accessor-offset-twice':
    'accessor.byteOffset değerini ({declared:exact}) iki kez ekliyorsunuz; bir kez ekleyin.',
  'SLIP_OFFSET.view-offset-twice':
    'bufferView.byteOffset değerini ({view:exact}) iki kez, belki zaten view’a göre kesilmiş veriye ekliyorsunuz; bir kez ekleyin.',
  'SLIP_OFFSET.accessor-offset-scaled': scaledOffset,
  'SLIP_OFFSET.offsets-scaled': scaledOffset,
  'SLIP_OFFSET.late':
    '{shift:exact} bayt ileriden başlıyorsunuz; bufferView.byteOffset + accessor.byteOffset adresinden başlayın: {view:exact} + {declared:exact} = {start:exact}.',
  'SLIP_OFFSET.early':
    '{shift:exact} bayt geriden başlıyorsunuz; bufferView.byteOffset + accessor.byteOffset adresinden başlayın: {view:exact} + {declared:exact} = {start:exact}.',
  'SLIP_COUNT.count-from-view': countFromView,
  'SLIP_COUNT.count-to-end-of-view': countFromView,
  'SLIP_COUNT.count-as-triangles':
    'Son index’ten ötesini okuyorsunuz; belki count’u üçgen sayısı sanıp {yours} buluyorsunuz. accessor.count ({declared}) index’leri sayar.',
  'SLIP_COUNT.count-times-components':
    'Son satırdan ötesini, belki {yours} bileşenin her biri için bir satır okuyorsunuz; accessor.count değerini ({declared}) kullanın.',
  SLIP_COUNT: 'Son satırdan ötesini, en az {yours} satır okuyorsunuz; accessor.count değerini ({declared}) kullanın.',
  SLIP_SPARSE: 'accessor.sparse adımını atlıyorsunuz; okuduktan sonra onun belirttiği {rows} satırı değiştirin.',
  SLIP_DECOMPRESS: 'Sıkıştırılmış {codec} akışını düz veri gibi okuyorsunuz; önce çözün.',
  SLIP_FILTER: 'Meshopt akışını çözüyor, ama filtresini atlıyorsunuz; filtreyi çözülen baytlara uygulayın.',
  SLIP_INDEX_BITS:
    'Index’leri {bits} bitte saklıyorsunuz, bu yüzden {wraps:exact} sıfıra dönüyor; {declared} olarak tutun.',
  'SLIP_INDEX_BASE.indices-plus-one':
    'Her index {base} fazla. Bu ancak vertex’leriniz {base} ile başlayarak numaralanıyorsa yerindedir; glTF’de her primitive 0’dan başlar.',
  'SLIP_INDEX_BASE.indices-from-one': 'Her index’ten {base} çıkarıyorsunuz; glTF index’leri zaten 0’dan başlar.',
  'LANDS_IN.accessor': 'Böylece accessors[{other}] baytlarına düşüyorsunuz.',
  'LANDS_IN.header': 'Böylece GLB’nin başlığına ve JSON’una düşüyorsunuz.',

  IF_FROM_START: '0. satırdan yazdırmak istediyseniz offset’iniz {bytes:exact} bayt fazla.',
  IF_RAW_DUMP: 'Bu, kopyaladığınız satırların değil de buffer’ın dökümüyse içinde bir terslik yok.',
  SPARSE_UNSEEN:
    'Bu satırları hiçbir sparse değer değiştirmiyor; uygulayıp uygulamadığınızı görmek için {row}. satırı yazdırın.',
  'RIVAL.hidden':
    'Ancak accessors[{other}] okumak istediyseniz sonraki eşleşmelere bakın: oradaki bir hata da bu sayıları verir.',
  'RIVAL.equal': 'Başka bir eşleşme de aynı ölçüde uyuyor; satır numaralarıyla daha çok satır ikisini ayırır.',
  OTHER_NUMBERS: 'Bu, metindeki öteki sayılar için bir şey söylemez; onları ayrıca yapıştırın.',
  'LOOK_FURTHER.position':
    'Sonraki adımlara bakın: index’ler, GPU’ya verdiğiniz stride ve offset, node dönüşümü, kamera.',
  'LOOK_FURTHER.quantized':
    'Sonraki adımlara bakın: bu konumlar quantize edilmiş; gerçek boyutlarını ancak node dönüşümü ya da skin verir.',
  'LOOK_FURTHER.indices':
    'Sonraki adımlara bakın: çizim çağrınızdaki index türü ({type}) ve sayısı, konumlar, sarım yönü.',
  'LOOK_FURTHER.mode':
    'Sonraki adımlara bakın: burada primitive.mode {mode}, yani üçgen listesi değil; çizim çağrısına index türü ({type}) de gerekir.',
  'LOOK_FURTHER.other':
    'Sonraki adımlara bakın: GPU’ya verdiğiniz biçim, stride ve offset ile bu değerleri kullanan kod.',
  'NO_NUMBERS.code': 'Bu, koda benziyor. Çalıştırıp yazdırdığını yapıştırın: bir accessor’dan sekiz kadar satır.',
  'TEXT_IS.obj':
    'Bu bir OBJ. Yalnızca baştaki sayıları, dosyadaki sırayla satırlar olarak karşılaştırılır; bir accessor’ın satırlarını okur okumaz yazdırıp yapıştırın.',
  'TEXT_IS.indexed':
    'Bu, index sütunları olan bir tablo; satırları accessor’ın değil, çizimin sırasında. IDX’e göre sıralayıp yinelenenleri atın ya da vertex buffer’ının kendisini yazdırın.',
  'NUMBERS_PARTLY_RIGHT.zeros':
    'Sayılarınız {who} içinde {first}. satırdan başlayan {rows} satır boyunca doğru; metnin {line}. satırından sonrası sıfır. {all} satırı var, demek ki eksik kopyalanmış.',
  'NUMBERS_PARTLY_RIGHT.pastEnd':
    'Sayılarınız {who} içinde {first}. satırdan başlayan {rows} satır boyunca doğru. Yalnızca {all} satırı var; metnin {line}. satırından sonrası sonun ötesinde. accessor.count değerini kullanın.',
  'NUMBERS_PARTLY_RIGHT.other':
    'Sayılarınız {who} içinde {first}. satırdan başlayan {rows} satır boyunca doğru. Metnin {line}. satırından sonrasını bu dosyanın hiçbir okunuşu vermiyor.',
  'hint.countAsFloats': 'accessor.count float sayısı sanılınca tam olarak bu olur; oysa satırları sayar.',
  ROWS_OF_ALL: 'Bu, {all} satırın {rows} tanesi.',
  'ROWS_OF_ALL.floats':
    'Bu, {all} satırın {rows} tanesi: elinizdeki bu kadarsa accessor.count’u float sayısı sanmışsınız.',
  'NUMBERS_IN_WORLD.right':
    'Sayılarınız doğru: {first}. satırdan başlayarak dünya uzayında {who}; {by:word} uygulanmış, nodes[{node}].',
  'NUMBERS_IN_WORLD.rightMaybe':
    '{first}. satırdan başlayarak dünya uzayında {who} ile uyuşuyorlar; {by:word} uygulanmış, nodes[{node}].',
  'NUMBERS_IN_WORLD.wrong':
    'Sayılarınız {first}. satırdan başlayarak dünya uzayında {who}: doğru okunmuş, yanlış yerleştirilmiş.',
  'NUMBERS_IN_WORLD.wrongMaybe': 'Hata şuysa, {first}. satırdan başlayarak dünya uzayında {who} ile uyuşuyorlar:',
  'word.itsSkin': 'node’unun skin’i',
  'word.itsNode': 'node’unun dönüşümü',
  LABEL_DIFFERS: 'Etiketiniz {label} diyor, ama bu o değil.',
  PART_UNMATCHED: '{line}. satırda başlayan diğer {numbers} sayıyla hiçbir şey eşleşmiyor.',
  'PART_UNMATCHED.labelled':
    '{line}. satırda başlayan ve {label} diye etiketlenen {numbers} sayıyla hiçbir şey eşleşmiyor.',
  LINES_UNUSED: 'Metnin {line}. satırından başlayarak {lines} satırındaki sayılar kullanılmadı.',
  'LINES_UNUSED.cut': 'Yalnızca ilk {numbers} sayı okundu.',
} as const;
